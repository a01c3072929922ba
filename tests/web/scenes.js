/** A scene that is quick to draw, with a player at the middle of a flat world. */
export function meadow(more = {}) {
    return JSON.stringify({
        surface: { type: "torus", width: 200, depth: 200 },
        view: { distance: 60 },
        player: "me",
        entities: [
            { name: "me", body: "character", shape: { type: "cylinder", radius: 0.3, height: 1.7 }, color: "#3b6fd9" },
            { at: { x: 3, y: 20 }, shape: { type: "box", size: [4, 6, 4] }, color: "#d9573b" },
        ],
        ...more,
    });
}

export async function placeOfPlayer(visitor) {
    const { entities } = await visitor.saved("meadow-save.json");
    return { x: 0, y: 0, height: 0, heading: 0, ...entities[0].at };
}
