import { reasonOf, showNotice } from "./cover.js";
import { homeFolder } from "./home.js";
import { folderOf, isJson } from "./paths.js";

/** They are all held in memory. */
const mostBytes = 256 * 2 ** 20;
const mostFiles = 2000;

/** @typedef {[path: string, file: File]} Found */

/**
 * Adds a file to `found`, or all that is in a folder, but for what is hidden.
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 * @returns {Promise<void>}
 */
async function gather(entry, found) {
    if (found.length > mostFiles || entry.name.startsWith(".")) return;
    if (entry.isFile) {
        const file = await new Promise((resolve, reject) =>
            /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
        );
        found.push([entry.fullPath.slice(1), file]);
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (some.length === 0) return;
        for (const inner of some) await gather(inner, found);
    }
}

/**
 * Outermost first: of several scenes the program opens the first, and deeper ones are likely to be its prefabs.
 * @param {(File | FileSystemEntry)[]} given
 * @returns {Promise<[path: string, bytes: Uint8Array<ArrayBuffer>][]>}
 */
async function readAll(given) {
    /** @type {Found[]} */
    const found = [];
    for (const each of given) {
        if (each instanceof File) found.push([each.name, each]);
        else await gather(each, found);
    }
    if (found.length === 0) throw new Error("it holds no files");
    if (found.length > mostFiles) throw new Error(`there are more than ${mostFiles} files`);
    if (found.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes) {
        throw new Error(`it is over ${mostBytes / 2 ** 20} MiB`);
    }
    found.sort(([a], [b]) => a.split("/").length - b.split("/").length || a.localeCompare(b));
    return Promise.all(found.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]));
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function refuse(error) {
    showNotice(`That cannot be opened: ${reasonOf(error)}.`);
}

/** Takes in the files and folders that the user drops on the page or chooses. */
export class Drops {
    /** @type {import("./home.js").Home} */
    #home;
    /** @type {import("./page.js").Page} */
    #page;

    /**
     * @param {import("./home.js").Home} home
     * @param {import("./page.js").Page} page
     * @param {boolean} takesDrops If not, a drop does nothing. Left to the browser, it would replace the page.
     */
    constructor(home, page, takesDrops) {
        this.#home = home;
        this.#page = page;
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            if (!takesDrops) return;
            page.events.add({ kind: "move", x: event.clientX, y: event.clientY, drags: false, jumps: true });
            const items = [...(event.dataTransfer?.items ?? [])];
            this.open(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
        });
    }

    /**
     * Gives them to the program. Any that come with no scene are put beside the last one.
     * @param {(File | FileSystemEntry)[]} given
     * @returns {void}
     */
    open(given) {
        const { address, events } = this.#page;
        readAll(given)
            .then((files) => {
                const scene = files.find(([path]) => isJson(path))?.[0];
                const folder = scene ? "" : folderOf(address.lastScene);
                address.lastScene = scene ?? address.lastScene;
                void this.#home.add(files.map(([path, bytes]) => [folder + path, { bytes, isDropped: true }]));
                for (const [path] of files) events.add({ kind: "drop", path: folder + path });
            })
            .catch(refuse);
    }

    /**
     * Puts them where the game keeps its scores and saves, and starts it again, since it reads those as it starts.
     * @param {File[]} given
     * @returns {void}
     */
    putBack(given) {
        const folder = this.#page.chosenDataFolder.slice(homeFolder.length + 1);
        readAll(given)
            .then(async (files) => {
                await this.#home.add(files.map(([path, bytes]) => [`${folder}/${path}`, { bytes, isDropped: false }]));
                location.reload();
            })
            .catch(refuse);
    }
}
