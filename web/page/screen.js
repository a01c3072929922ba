import { showPicture, showWaiting } from "./cover.js";
import { element } from "./elements.js";
import { isPlayerAway, onGesture } from "./events.js";

/** What a frame counts as, if the one before it was long ago. */
const usualFrameSeconds = 1 / 60;

/** The canvas, and the pace of its frames. */
export class Screen {
    canvas = element("screen", HTMLCanvasElement);
    /** From the last frame to this one. */
    frameSeconds = usualFrameSeconds;
    /** Called when the graphics are lost, to forget the objects that they held. @type {() => void} */
    onLoss = () => {};

    #toolbar = element("toolbar", HTMLElement);
    /** @type {import("./events.js").Events} */
    #events;
    /** In milliseconds. Null after a pause. @type {number | null} */
    #lastFrame = null;
    #isLost = false;
    #hasNewGraphics = false;
    #wantsFullScreen = false;

    /** @param {import("./events.js").Events} events */
    constructor(events) {
        this.#events = events;
        this.canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // which asks for them back
            this.#isLost = true;
            this.onLoss();
            showWaiting("Waiting for the browser to give the graphics back…");
        });
        this.canvas.addEventListener("webglcontextrestored", () => {
            this.#isLost = false;
            this.#hasNewGraphics = true;
        });
        document.addEventListener("visibilitychange", () => (this.#lastFrame = null));
        onGesture(() => this.#wantsFullScreen && this.setFullScreen(true));

        // Like a video's controls, it makes way for the game while the mouse rests.
        let restTimer = 0;
        const wakeToolbar = (/** @type {boolean} */ stays) => {
            this.#toolbar.classList.remove("resting");
            clearTimeout(restTimer);
            if (!stays) restTimer = window.setTimeout(() => this.#toolbar.classList.add("resting"), 4000);
        };
        for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
            addEventListener(type, (event) => wakeToolbar(event.pointerType === "touch"));
        }
        addEventListener("keydown", () => this.#toolbar.classList.add("resting"));

        const button = element("full-screen", HTMLButtonElement);
        button.hidden = !document.fullscreenEnabled;
        button.onclick = () => {
            this.setFullScreen(!this.isFullScreen());
            this.canvas.focus();
        };
    }

    /** In CSS pixels. @returns {number} */
    get width() {
        return this.canvas.clientWidth;
    }

    /** @returns {number} */
    get height() {
        return this.canvas.clientHeight;
    }

    /** @returns {number} */
    get scale() {
        return devicePixelRatio;
    }

    /**
     * Waits for the time to draw, which does not come while the player is away or the graphics are lost.
     * @param {number} patience The longest that it may first wait for an event, in seconds.
     * @returns {Promise<void>}
     */
    async nextFrame(patience) {
        if (patience > 0 && this.#events.isEmpty) {
            await new Promise((resolve) => {
                this.#events.onEvent = () => resolve(null);
                setTimeout(resolve, 1000 * patience);
            });
        }
        let now = await new Promise(requestAnimationFrame);
        while (isPlayerAway() || this.#isLost) {
            this.#lastFrame = null;
            now = await new Promise(requestAnimationFrame);
        }
        this.frameSeconds =
            this.#lastFrame === null ? usualFrameSeconds : Math.max((now - this.#lastFrame) / 1000, 1e-4);
        this.#lastFrame = now;
    }

    /** @returns {boolean} */
    takeNewGraphics() {
        const isNew = this.#hasNewGraphics;
        this.#hasNewGraphics = false;
        return isNew;
    }

    /**
     * @param {number} width
     * @param {number} height
     * @returns {void}
     */
    setPixels(width, height) {
        if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    }

    /**
     * @param {string} cursor
     * @returns {void}
     */
    showFrame(cursor) {
        this.canvas.style.cursor = cursor;
        this.#toolbar.hidden = document.pointerLockElement === this.canvas;
        showPicture();
    }

    /**
     * @param {string} title
     * @returns {void}
     */
    setTitle(title) {
        document.title = title;
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {Uint8Array} rgba
     * @returns {void}
     */
    setIcon(width, height, rgba) {
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
        element("icon", HTMLLinkElement).href = canvas.toDataURL();
    }

    /** @returns {boolean} */
    isFullScreen() {
        return this.#wantsFullScreen || Boolean(document.fullscreenElement);
    }

    /**
     * A browser goes full screen only at a click or a key, so that may have to wait for the next.
     * @param {boolean} isFull
     * @returns {void}
     */
    setFullScreen(isFull) {
        const enters = isFull && document.fullscreenEnabled && !document.fullscreenElement;
        this.#wantsFullScreen = enters && navigator.userActivation?.isActive === false;
        if (enters && !this.#wantsFullScreen) document.documentElement.requestFullscreen().catch(() => {});
        if (!isFull && document.fullscreenElement) void document.exitFullscreen();
    }
}
