/** How far a finger may wander and still tap, in CSS pixels. */
const tapRadius = 8;
/** How far Dear ImGui scrolls for a notch of the wheel. */
const notchPixels = 85;
/** How much a notch zooms the view. */
const notchZoom = 1 / 0.85;

/** @typedef {{x: number, y: number}} Point */

/** Has fingers on the canvas do what a mouse does: a tap clicks, a drag drags or scrolls, and a pinch zooms. */
export class Fingers {
    /** @type {import("./events.js").Events} */
    #events;
    /** @type {import("./mouse.js").Mouse} */
    #mouse;
    /** @type {Map<number, Point>} */
    #fingers = new Map();
    /** @type {"tap" | "drag" | "scroll" | "pinch"} */
    #gesture = "tap";
    #isButtonDown = false;

    /** Where an upright drag scrolls, each as its left, top, right and bottom. @type {[number, number, number, number][]} */
    scrollingAreas = [];
    scrollsEverywhere = false;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {import("./events.js").Events} events
     * @param {import("./mouse.js").Mouse} mouse
     */
    constructor(canvas, events, mouse) {
        this.#events = events;
        this.#mouse = mouse;
        canvas.addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.#land(event));
        canvas.addEventListener("pointermove", (event) => this.#move(event));
        canvas.addEventListener("pointerup", (event) => this.#lift(event));
        canvas.addEventListener("pointercancel", (event) => this.#lift(event));
    }

    /**
     * @param {boolean} down
     * @returns {void}
     */
    #setButton(down) {
        if (down !== this.#isButtonDown) this.#events.add({ kind: "button", name: "Left click", down });
        this.#isButtonDown = down;
    }

    /** @returns {number} */
    #spread() {
        const [a, b] = this.#fingers.values();
        return a && b ? Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) : 1;
    }

    /**
     * @param {PointerEvent} event
     * @returns {void}
     */
    #land(event) {
        const at = { x: event.clientX, y: event.clientY };
        this.#fingers.set(event.pointerId, at);
        this.#setButton(false);
        this.#gesture = this.#fingers.size === 1 ? "tap" : "pinch";
        if (this.#gesture === "tap") this.#events.add({ kind: "move", ...at, drags: false, jumps: true });
    }

    /**
     * @param {Point} from
     * @param {Point} to
     * @returns {"drag" | "scroll"}
     */
    #gestureOf(from, to) {
        const isInArea = this.scrollingAreas.some(
            ([left, top, right, bottom]) => from.x >= left && from.x < right && from.y >= top && from.y < bottom,
        );
        const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
        return isUpright && (isInArea || this.scrollsEverywhere) ? "scroll" : "drag";
    }

    /**
     * @param {PointerEvent} event
     * @returns {void}
     */
    #move(event) {
        const from = this.#fingers.get(event.pointerId);
        const to = { x: event.clientX, y: event.clientY };
        if (!from) return;
        if (this.#gesture === "tap") {
            if (Math.hypot(to.x - from.x, to.y - from.y) < tapRadius) return;
            this.#gesture = this.#gestureOf(from, to);
            // A captured mouse looks round with no button held, and its button may well shoot.
            this.#setButton(this.#gesture === "drag" && !this.#mouse.isCaptured);
        }
        const spread = this.#spread();
        this.#fingers.set(event.pointerId, to);
        if (this.#gesture === "drag") {
            this.#events.add({ kind: "move", ...to, drags: true, jumps: false });
        } else {
            const zoom = Math.log(this.#spread() / spread) / Math.log(notchZoom);
            this.#events.add({
                kind: "wheel",
                notches: this.#gesture === "pinch" ? zoom : (to.y - from.y) / notchPixels,
            });
        }
    }

    /**
     * @param {PointerEvent} event
     * @returns {void}
     */
    #lift(event) {
        if (!this.#fingers.delete(event.pointerId)) return;
        if (this.#gesture === "tap" && event.type === "pointerup") this.#setButton(true);
        this.#setButton(false);
    }
}
