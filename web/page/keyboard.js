import { onLosingFocus } from "./events.js";

/** The engine's names for the codes that `nameOf` cannot work out. @type {Record<string, string>} */
const names = {
    Escape: "Esc",
    NumpadEnter: "Enter",
    ContextMenu: "Menu",
    ControlLeft: "Ctrl",
    ControlRight: "Ctrl",
    ShiftLeft: "Shift",
    ShiftRight: "Shift",
    AltLeft: "Alt",
    AltRight: "Alt",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    Semicolon: ";",
    Quote: "'",
    Backquote: "`",
    Comma: ",",
    Period: ".",
    Slash: "/",
    NumpadAdd: "Keypad +",
    NumpadSubtract: "Keypad -",
    NumpadMultiply: "Keypad *",
    NumpadDivide: "Keypad /",
    NumpadDecimal: "Keypad .",
    NumpadEqual: "Keypad =",
};

/**
 * @param {string} code
 * @returns {string}
 */
function nameOf(code) {
    return (
        names[code] ??
        code
            .replace(/^(Key|Digit|Arrow)/, "")
            .replace("Numpad", "Keypad")
            .replace(/([a-z])([A-Z\d])/, "$1 $2")
    );
}

/**
 * Reloading, going back, zooming, tabs and the like stay the browser's.
 * @param {KeyboardEvent} event
 * @param {boolean} control
 * @returns {boolean}
 */
function isForBrowser(event, control) {
    if (control) return !/^([adesyz]|Arrow.*|Backspace|Delete)$/i.test(event.key) && !/^Key[ADES]$/.test(event.code);
    return (event.altKey && event.key.length > 1 && event.key !== "Alt") || event.code === "F5" || event.code === "F11";
}

export class Keyboard {
    /** @type {import("./events.js").Events} */
    #events;
    /** A number for each code that has been seen. @type {Map<string, number>} */
    #scancodes = new Map();
    /** @type {Set<string>} */
    #held = new Set();

    /** @param {import("./events.js").Events} events */
    constructor(events) {
        this.#events = events;
        addEventListener("keydown", (event) => this.#take(event, true));
        addEventListener("keyup", (event) => this.#take(event, false));
        onLosingFocus(() => this.releaseAll());
        // Other browsers tell a key's label only when it is pressed, and so does a page within another.
        navigator.keyboard?.getLayoutMap().then(
            (map) => map.forEach((label, code) => this.#label(code, label)),
            () => {},
        );
    }

    /** @returns {void} */
    releaseAll() {
        for (const code of this.#held) this.#send(code, false);
    }

    /**
     * @param {string} code
     * @returns {void}
     */
    tap(code) {
        if (!this.#held.has(code)) for (const down of [true, false]) this.#send(code, down);
    }

    /**
     * @param {string} code
     * @param {string} label
     * @returns {void}
     */
    #label(code, label) {
        if (nameOf(code).length === 1) this.#events.add({ kind: "label", name: nameOf(code), label });
    }

    /**
     * @param {string} code
     * @param {boolean} down
     * @param {{control?: boolean, shift?: boolean, character?: number}} [more]
     * @returns {void}
     */
    #send(code, down, more = {}) {
        const scancode = this.#scancodes.get(code) ?? this.#scancodes.size;
        this.#scancodes.set(code, scancode);
        const repeats = down && this.#held.has(code);
        if (down) this.#held.add(code);
        else if (!this.#held.delete(code)) return;
        this.#events.add({
            kind: "key",
            name: nameOf(code),
            scancode,
            down,
            repeats,
            control: false,
            shift: false,
            character: 0,
            ...more,
        });
    }

    /**
     * @param {KeyboardEvent} event
     * @param {boolean} down
     * @returns {void}
     */
    #take(event, down) {
        const hasAltGraph = event.getModifierState("AltGraph");
        const control = (event.ctrlKey || event.metaKey) && !hasAltGraph;
        const isForPage = event.target instanceof Element && event.target.closest("dialog, #cover") !== null;
        if (down && isForPage) return;
        if (!isForPage && !isForBrowser(event, control)) event.preventDefault();

        const prints = down && [...event.key].length === 1;
        const isPlain = !event.altKey && !hasAltGraph && (!event.shiftKey || /\p{L}/u.test(event.key));
        if (prints && isPlain) this.#label(event.code, event.key.toLowerCase());
        const character = prints && !control ? event.key.codePointAt(0) : 0;
        this.#send(event.code, down, { control, shift: event.shiftKey, character });
        // A Mac reports no release of a key that was pressed with Command.
        if (!down && event.key === "Meta") this.releaseAll();
    }
}
