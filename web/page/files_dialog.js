import { element, newButton } from "./elements.js";
import { dataFolderName } from "./home.js";
import { folderOf, isJson, nameOf } from "./paths.js";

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

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 * @returns {HTMLElement}
 */
function newRow(text, buttons) {
    const row = document.createElement("li");
    row.append(Object.assign(document.createElement("span"), { textContent: text }), ...buttons);
    return row;
}

/** Lists what the program has saved, to download, open or delete. The game stands still meanwhile. */
export class FilesDialog {
    #dialog = element("files", HTMLDialogElement);
    /** @type {import("./home.js").Home} */
    #home;
    /** @type {import("./page.js").Page} */
    #page;

    /**
     * @param {import("./home.js").Home} home
     * @param {import("./drops.js").Drops} drops
     * @param {import("./page.js").Page} page
     */
    constructor(home, drops, page) {
        this.#home = home;
        this.#page = page;
        element("show-files", HTMLButtonElement).onclick = () => {
            element("open-scene", HTMLElement).hidden = !page.address.isFollowed;
            this.#list();
            this.#dialog.showModal();
            page.sound.update();
        };
        this.#dialog.onclose = () => page.screen.canvas.focus();
        this.#chooseFilesBy("open-scene", (files) => drops.open(files));
        this.#chooseFilesBy("put-back", (files) => drops.putBack(files));
    }

    /**
     * @param {string} button
     * @param {(files: File[]) => void} work
     * @returns {void}
     */
    #chooseFilesBy(button, work) {
        const chooser = element("file-chooser", HTMLInputElement);
        element(button, HTMLButtonElement).onclick = () => {
            chooser.onchange = () => {
                work([...(chooser.files ?? [])]);
                chooser.value = "";
                this.#dialog.close();
            };
            chooser.click();
        };
    }

    /**
     * Each saved file that is no part of another, with the parts that it names, such as a save's pictures.
     * @returns {Map<string, string[]>}
     */
    #wholes() {
        const paths = this.#home.savedPaths();
        const wholes = new Map(paths.map((path) => [path, /** @type {string[]} */ ([])]));
        for (const path of paths.filter(isJson)) {
            const text = new TextDecoder().decode(this.#home.read(path));
            const beside = paths.filter((other) => !isJson(other) && folderOf(other) === folderOf(path));
            const parts = beside.filter((other) => text.includes(JSON.stringify(nameOf(other))));
            wholes.set(path, parts);
            for (const part of parts) wholes.delete(part);
        }
        return wholes;
    }

    /** @returns {void} */
    #list() {
        const wholes = this.#wholes();
        const rows = [...wholes].map(([path, parts]) => this.#row(path, parts));
        const dropped = this.#home.droppedPaths();
        if (dropped.length > 0) {
            rows.push(
                newRow(`Copies of the files that you opened here: ${dropped.length}`, [
                    this.#deleter("these copies", () => dropped),
                ]),
            );
        }
        element("file-list", HTMLElement).replaceChildren(...rows);
        element("no-files", HTMLElement).hidden = wholes.size > 0;
    }

    /**
     * @param {string} what
     * @param {() => string[]} paths
     * @returns {HTMLElement}
     */
    #deleter(what, paths) {
        return newButton("Delete", () => {
            if (confirm(`Delete ${what} from this browser?`)) this.#home.remove(paths());
            this.#list();
        });
    }

    /**
     * @param {string} path
     * @param {string[]} parts
     * @returns {HTMLElement}
     */
    #row(path, parts) {
        const open = newButton("Open", () => {
            this.#page.events.add({ kind: "drop", path });
            this.#dialog.close();
        });
        open.hidden = !this.#page.address.isFollowed || !isJson(path) || path.startsWith(`${dataFolderName}/`);
        const save = newButton(parts.length > 0 ? `Download ${parts.length + 1} files` : "Download", () => {
            for (const each of [path, ...parts]) download(nameOf(each), this.#home.read(each));
        });
        const unshared = () => {
            const shared = [...this.#wholes()].flatMap(([other, itsParts]) => (other === path ? [] : itsParts));
            return [path, ...parts.filter((part) => !shared.includes(part))];
        };
        return newRow(nameOf(path), [open, save, this.#deleter(nameOf(path), unshared)]);
    }
}
