/** The engine's names, in the order of the standard mapping. The triggers are read apart. */
const buttonNames = [
    "Pad A",
    "Pad B",
    "Pad X",
    "Pad Y",
    "Left bumper",
    "Right bumper",
    "",
    "",
    "Pad Back",
    "Pad Start",
    "Left stick click",
    "Right stick click",
    "Pad up",
    "Pad down",
    "Pad left",
    "Pad right",
];

/**
 * Those whose layout the browser knows.
 * @returns {{down: string[], sticks: number[], triggers: number[]}[]}
 */
export function readGamepads() {
    let pads;
    try {
        pads = navigator.getGamepads();
    } catch {
        return []; // a page without HTTPS, or within another, may be denied them
    }
    return pads.flatMap((pad) =>
        pad?.mapping !== "standard"
            ? []
            : {
                  down: buttonNames.filter((name, index) => name && pad.buttons[index]?.pressed),
                  sticks: [0, 1, 2, 3].map((index) => pad.axes[index] ?? 0),
                  triggers: [6, 7].map((index) => pad.buttons[index]?.value ?? 0),
              },
    );
}
