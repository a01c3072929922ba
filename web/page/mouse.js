import { onGesture, onLosingFocus } from "./events.js";

/** In the order of the bits of `MouseEvent.buttons`. */
const buttonNames = ["Left click", "Right click", "Middle click", "Mouse back", "Mouse forward"];
/** For each of a wheel event's units: pixels, lines and pages. */
const unitsInNotch = [100, 3, 1];

export class Mouse {
    /** @type {HTMLCanvasElement} */
    #canvas;
    /** @type {import("./events.js").Events} */
    #events;
    #buttons = 0;
    /** While it is locked, this goes on past the canvas's edges. */
    #at = { x: 0, y: 0 };
    #wasLocked = false;

    /** Whether the game wants the pointer locked. A browser does that only at a click or a key. */
    isCaptured = false;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {import("./events.js").Events} events
     * @param {() => void} onEscape Called when the user frees the pointer, since the browser keeps that key to itself.
     */
    constructor(canvas, events, onEscape) {
        this.#canvas = canvas;
        this.#events = events;
        for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
            canvas.addEventListener(type, (event) => event.pointerType === "touch" || this.#take(event));
        }
        canvas.addEventListener(
            "pointerleave",
            (event) => event.pointerType === "touch" || events.add({ kind: "leave" }),
        );
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        canvas.addEventListener(
            "wheel",
            (event) => {
                event.preventDefault();
                events.add({ kind: "wheel", notches: -event.deltaY / (unitsInNotch[event.deltaMode] ?? 1) });
            },
            { passive: false },
        );
        document.addEventListener("pointerlockchange", () => {
            if (this.#wasLocked && !this.#isLocked && this.isCaptured) onEscape();
            this.#wasLocked = this.#isLocked;
            if (!this.isCaptured) document.exitPointerLock();
        });
        onLosingFocus(() => this.#setButtons(0));
        onGesture(() => this.#lock());
    }

    /** @returns {boolean} */
    get #isLocked() {
        return document.pointerLockElement === this.#canvas;
    }

    /**
     * @param {boolean} captured
     * @returns {void}
     */
    capture(captured) {
        this.isCaptured = captured;
        if (!captured) document.exitPointerLock?.();
        else if (navigator.userActivation?.isActive) this.#lock();
    }

    /** @returns {void} */
    #lock() {
        if (!this.isCaptured || this.#isLocked || !matchMedia("(any-pointer: fine)").matches) return;
        this.#canvas.requestPointerLock()?.catch(() => {}); // the next gesture tries again
    }

    /**
     * @param {number} buttons
     * @returns {void}
     */
    #setButtons(buttons) {
        buttonNames.forEach((name, bit) => {
            if ((buttons ^ this.#buttons) & (1 << bit))
                this.#events.add({ kind: "button", name, down: (buttons & (1 << bit)) !== 0 });
        });
        this.#buttons = buttons;
    }

    /**
     * @param {PointerEvent} event
     * @returns {void}
     */
    #take(event) {
        if (event.type === "pointerdown" && !this.#isLocked) this.#canvas.setPointerCapture(event.pointerId);
        const { x, y } = this.#at;
        this.#at = this.#isLocked
            ? { x: x + event.movementX, y: y + event.movementY }
            : { x: event.clientX, y: event.clientY };
        this.#events.add({ kind: "move", ...this.#at, drags: this.#isLocked || this.#buttons !== 0, jumps: false });
        this.#setButtons(event.buttons);
    }
}
