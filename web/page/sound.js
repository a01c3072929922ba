import { isPlayerAway, onGesture } from "./events.js";

/** Looks after the audio contexts that Emscripten's OpenAL makes, and never pauses or closes. */
export class Sound {
    /** A browser plays nothing until the user has clicked or pressed a key. */
    isAllowed = false;

    /** @type {Set<AudioContext>} */
    #known = new Set();
    /** Those that the program has open. @type {() => AudioContext[]} */
    contexts = () => [];

    constructor() {
        onGesture(() => {
            this.isAllowed = true;
            this.update();
        });
        document.addEventListener("visibilitychange", () => this.update());
    }

    /** @returns {void} */
    update() {
        const open = new Set(this.contexts());
        for (const context of this.#known) if (!open.has(context)) void context.close();
        this.#known = open;
        for (const context of open) {
            if (isPlayerAway() === (context.state === "running"))
                void (isPlayerAway() ? context.suspend() : context.resume());
        }
    }

    /** For when the program has stopped. @returns {void} */
    silence() {
        this.update();
        this.contexts = () => [];
        this.update();
    }
}
