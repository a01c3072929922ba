import { element, newButton } from "./elements.js";

export const dataFolderName = "data";

/**
 * @param {string} path
 * @returns {string}
 */
function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}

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
            void drops.take([...(chooser.files ?? [])]);
            chooser.value = "";
            this.#dialog.close();
        };
    }

    /**
     * The saved files that each one names, such as a save's pictures.
     * @returns {Map<string, string[]>}
     */
    #companions() {
        const paths = this.#home.savedPaths();
        return new Map(
            paths.map((path) => {
                const text = path.endsWith(".json") ? new TextDecoder().decode(this.#home.read(path)) : "";
                const folder = path.slice(0, -nameOf(path).length);
                return [
                    path,
                    paths.filter(
                        (other) =>
                            other !== path &&
                            other === folder + nameOf(other) &&
                            text.includes(JSON.stringify(nameOf(other))),
                    ),
                ];
            }),
        );
    }

    /** @returns {void} */
    #list() {
        const companions = this.#companions();
        const named = [...companions.values()].flat();
        const paths = [...companions.keys()].filter((path) => path.endsWith(".json") || !named.includes(path));
        element("file-list", HTMLElement).replaceChildren(
            ...paths.map((path) => this.#row(path, companions.get(path) ?? [])),
        );
        element("no-files", HTMLElement).hidden = paths.length > 0;
        this.#choose.hidden = !this.#address.isFollowed;
    }

    /**
     * Also deletes those of its companions that no other file names.
     * @param {string} path
     * @param {string[]} companions
     * @returns {void}
     */
    #remove(path, companions) {
        this.#home.remove(path);
        const named = [...this.#companions().values()].flat();
        for (const other of companions)
            if (!other.endsWith(".json") && !named.includes(other)) this.#home.remove(other);
    }

    /**
     * @param {string} path
     * @param {string[]} companions
     * @returns {HTMLElement}
     */
    #row(path, companions) {
        const name = nameOf(path);
        const row = document.createElement("li");
        row.append(Object.assign(document.createElement("span"), { textContent: name, title: path }));
        if (this.#address.isFollowed && name.endsWith(".json") && !path.startsWith(`${dataFolderName}/`)) {
            row.append(
                newButton("Open", () => {
                    this.#events.add({ kind: "drop", path });
                    this.#dialog.close();
                }),
            );
        }
        row.append(
            newButton(companions.length > 0 ? `Download ${companions.length + 1} files` : "Download", () => {
                for (const each of [path, ...companions]) download(nameOf(each), this.#home.read(each));
            }),
            newButton("Delete", () => {
                if (confirm(`Delete ${name} from this browser?`)) this.#remove(path, companions);
                this.#list();
            }),
        );
        return row;
    }
}
