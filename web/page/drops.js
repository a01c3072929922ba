import { reasonOf, showNotice } from "./cover.js";

/** They are all held in memory. */
const mostBytes = 512 * 2 ** 20;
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

/** Takes in the files and folders that the user drops on the page or chooses, and tells the program of them. */
export class Drops {
    /** @type {import("./home.js").Home} */
    #home;
    /** @type {import("./events.js").Events} */
    #events;

    /**
     * @param {import("./home.js").Home} home
     * @param {import("./events.js").Events} events
     */
    constructor(home, events) {
        this.#home = home;
        this.#events = events;
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            events.add({ kind: "move", x: event.clientX, y: event.clientY, drags: false, jumps: true });
            const items = [...(event.dataTransfer?.items ?? [])];
            void this.take(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
        });
    }

    /**
     * @param {(File | FileSystemEntry)[]} given
     * @returns {Promise<void>}
     */
    async take(given) {
        try {
            /** @type {Found[]} */
            const found = [];
            for (const each of given) {
                if (each instanceof File) found.push([each.name, each]);
                else await gather(each, found);
            }
            if (found.length > mostFiles) throw new Error(`there are more than ${mostFiles} files`);
            if (found.reduce((sum, [, file]) => sum + file.size, 0) > mostBytes) {
                throw new Error(`it is over ${mostBytes / 2 ** 20} MiB`);
            }
            for (const [path, file] of found) this.#home.add(path, new Uint8Array(await file.arrayBuffer()));
            // Of several scenes the program opens the first, and those in deeper folders are likely to be its prefabs.
            const paths = found
                .map(([path]) => path)
                .sort((a, b) => a.split("/").length - b.split("/").length || a.localeCompare(b));
            for (const path of paths) this.#events.add({ kind: "drop", path });
        } catch (error) {
            showNotice(`That cannot be opened: ${reasonOf(error)}.`);
        }
    }
}
