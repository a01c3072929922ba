import { element, newButton } from "./elements.js";

/** @typedef {{label: string, code: number}} TouchKey */

/** The stick and the buttons of a touch screen. They show from a touch until a key or a mouse is used. */
export class Controls {
    #all = element("controls", HTMLElement);
    #stick = element("stick", HTMLElement);
    #knob = element("knob", HTMLElement);
    #keys = element("keys", HTMLElement);
    #menu = element("menu-key", HTMLButtonElement);
    /** @type {import("./events.js").Events} */
    #events;
    /** The code of each button that is held. @type {Map<HTMLElement, number>} */
    #held = new Map();

    /** @param {import("./events.js").Events} events */
    constructor(events) {
        this.#events = events;
        this.show(false, [], null, 0);
        this.#setTouched(matchMedia("(pointer: coarse)").matches);
        addEventListener("pointerdown", (event) => this.#setTouched(event.pointerType === "touch"), true);
        addEventListener("keydown", () => this.#setTouched(false), true);
        this.#all.oncontextmenu = (event) => event.preventDefault();

        const stick = this.#stick;
        stick.onpointerdown = stick.onpointermove = (event) => {
            const { left, top, width } = stick.getBoundingClientRect();
            const radius = width / 2;
            if (event.buttons !== 0)
                this.#tilt((event.clientX - left) / radius - 1, (event.clientY - top) / radius - 1);
        };
        stick.onpointerup = stick.onpointercancel = () => this.#tilt(0, 0);
    }

    /**
     * @param {boolean} hasStick
     * @param {TouchKey[]} keys
     * @param {TouchKey | null} menu
     * @param {number} rightMargin In CSS pixels.
     * @returns {void}
     */
    show(hasStick, keys, menu, rightMargin) {
        for (const button of this.#held.keys()) this.#release(button);
        if (!hasStick) this.#tilt(0, 0);
        this.#all.style.right = `${rightMargin}px`;
        this.#stick.hidden = !hasStick;
        this.#keys.replaceChildren(...keys.map((key) => this.#bind(newButton(key.label), key.code)));
        this.#menu.hidden = menu === null;
        if (menu) this.#bind(this.#menu, menu.code).textContent = menu.label;
    }

    /**
     * @param {boolean} isTouched
     * @returns {void}
     */
    #setTouched(isTouched) {
        if (this.#all.hidden !== isTouched) return;
        for (const button of this.#held.keys()) this.#release(button);
        this.#all.hidden = !isTouched;
        this.#events.add({ kind: "touching", isTouched });
    }

    /**
     * @param {number} x
     * @param {number} y
     * @returns {void}
     */
    #tilt(x, y) {
        const percent = 85 / Math.max(Math.hypot(x, y), 1);
        this.#knob.style.translate = `${x * percent}% ${y * percent}%`;
        this.#events.add({ kind: "stick", x, y });
    }

    /**
     * @param {HTMLButtonElement} button
     * @param {number} code
     * @returns {HTMLButtonElement}
     */
    #bind(button, code) {
        button.onpointerdown = () => {
            button.classList.add("held");
            this.#held.set(button, code);
            this.#events.add({ kind: "control", code, down: true });
        };
        button.onpointerup = button.onpointercancel = () => this.#release(button);
        return button;
    }

    /**
     * @param {HTMLElement} button
     * @returns {void}
     */
    #release(button) {
        const code = this.#held.get(button);
        if (code !== undefined) this.#events.add({ kind: "control", code, down: false });
        this.#held.delete(button);
        button.classList.remove("held");
    }
}
