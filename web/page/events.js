/**
 * What the user has done, as engine/platform/web/page_events.cpp reads it. A name is the engine's for a button.
 * Positions are in CSS pixels.
 * @typedef {{kind: "key", name: string, scancode: number, down: boolean, repeats: boolean, control: boolean,
 *            shift: boolean, character: number}
 *   | {kind: "label", name: string, label: string}
 *   | {kind: "move", x: number, y: number, drags: boolean, jumps: boolean}
 *   | {kind: "leave"}
 *   | {kind: "button", name: string, down: boolean}
 *   | {kind: "wheel", notches: number}
 *   | {kind: "drop", path: string}
 *   | {kind: "touching", isTouched: boolean}
 *   | {kind: "stick", x: number, y: number}
 *   | {kind: "control", code: number, down: boolean}} PageEvent
 */

/** Holds events until the next frame. */
export class Events {
    /** @type {PageEvent[]} */
    #waiting = [];

    /** Is told of each event. @type {() => void} */
    onEvent = () => {};

    /** @returns {boolean} */
    get isEmpty() {
        return this.#waiting.length === 0;
    }

    /**
     * @param {PageEvent} event
     * @returns {void}
     */
    add(event) {
        this.#waiting.push(event);
        this.onEvent();
    }

    /** @returns {PageEvent[]} */
    take() {
        return this.#waiting.splice(0);
    }
}

/**
 * Calls `work` whenever the user does something that lets a page go full screen, lock the pointer or play sound.
 * @param {() => void} work
 * @returns {void}
 */
export function onGesture(work) {
    for (const type of ["keydown", "mousedown", "pointerup"]) {
        addEventListener(type, () => navigator.userActivation?.isActive === false || work(), true);
    }
}

/**
 * Whether the player cannot see the game, which then stands still.
 * @returns {boolean}
 */
export function isPlayerAway() {
    return document.hidden || document.querySelector("dialog[open]") !== null;
}

/**
 * Calls `work` when keys and buttons may be let go without the page hearing of it.
 * @param {() => void} work
 * @returns {void}
 */
export function onLosingFocus(work) {
    addEventListener("blur", work);
    document.addEventListener("visibilitychange", work);
}
