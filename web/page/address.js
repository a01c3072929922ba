import { isJson } from "./paths.js";

/** @returns {string} */
function current() {
    try {
        return decodeURIComponent(location.hash.slice(1));
    } catch {
        return location.hash.slice(1); // it was typed with a stray %
    }
}

/** The part of the page's address after the #, which says what is being played. */
export class Address {
    /** Whether leaving the page would lose work. */
    warnsBeforeLeaving = false;
    /** Whether the program is a gallery, which goes by the address and opens scenes. */
    isFollowed = false;
    /** The file of the scene that was last opened, or tried. */
    lastScene = "";

    #isNew = current() !== "";
    /** Whether the program is answering an address that the user gave. */
    #isAnswering = false;

    constructor() {
        addEventListener("hashchange", () => (this.#isNew = true));
        addEventListener("beforeunload", (event) => this.warnsBeforeLeaving && event.preventDefault());
    }

    /** Once a frame. Null unless the user has changed it. @returns {string | null} */
    take() {
        this.isFollowed = true;
        this.#isAnswering = this.#isNew;
        this.#isNew = false;
        return this.#isAnswering ? current() : null;
    }

    /**
     * @param {string} address
     * @returns {void}
     */
    goTo(address) {
        if (isJson(address)) this.lastScene = address;
        if (address === current()) return;
        const url = Object.assign(new URL(location.href), {
            hash: address.split("/").map(encodeURIComponent).join("/"),
        });
        // One that was refused is replaced, or Back would lead to it again and again.
        if (this.#isAnswering) history.replaceState(null, "", url);
        else history.pushState(null, "", url);
    }
}
