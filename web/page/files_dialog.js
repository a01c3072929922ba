import { element, newButton } from "./elements.js";

export const dataFolderName = "data";

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {void}
 */
function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lists what the program has saved, to download, open or delete. */
export class FilesDialog {
    #dialog = element("files", HTMLDialogElement);
    #choose = element("choose-files", HTMLButtonElement);
    /** @type {import("./home.js").Home} */
    #home;
    /** @type {import("./address.js").Address} */
    #address;
    /** @type {import("./events.js").Events} */
    #events;

    /**
     * @param {import("./home.js").Home} home
     * @param {import("./drops.js").Drops} drops
     * @param {import("./address.js").Address} address
     * @param {import("./events.js").Events} events
     */
    constructor(home, drops, address, events) {
        this.#home = home;
        this.#address = address;
        this.#events = events;
        element("show-files", HTMLButtonElement).onclick = () => {
            this.#list();
            this.#dialog.showModal();
        };
        this.#dialog.onclose = () => element("screen", HTMLCanvasElement).focus();

        const chooser = element("file-chooser", HTMLInputElement);
        this.#choose.onclick = () => chooser.click();
        chooser.onchange = () => {
            void drops.take([...chooser.files ?? []]);
            chooser.value = "";
            this.#dialog.close();
        };
    }

    /** @returns {void} */
    #list() {
        const paths = this.#home.savedPaths();
        element("file-list", HTMLElement).replaceChildren(...paths.map((path) => this.#row(path)));
        element("no-files", HTMLElement).hidden = paths.length > 0;
        this.#choose.hidden = !this.#address.isFollowed;
    }

    /**
     * @param {string} path
     * @returns {HTMLElement}
     */
    #row(path) {
        const name = path.slice(path.lastIndexOf("/") + 1);
        const row = document.createElement("li");
        row.append(Object.assign(document.createElement("span"), { textContent: name, title: path }));
        if (this.#address.isFollowed && name.endsWith(".json") && !path.startsWith(`${dataFolderName}/`)) {
            row.append(newButton("Open", () => {
                this.#events.add({ kind: "drop", path });
                this.#dialog.close();
            }));
        }
        row.append(newButton("Download", () => download(name, this.#home.read(path))), newButton("Delete", () => {
            if (confirm(`Delete ${name} from this browser?`)) this.#home.remove(path);
            this.#list();
        }));
        return row;
    }
}
