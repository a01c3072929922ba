/**
 * A file as it is stored, under its path. One that `isDropped` is as it came from the user's disk.
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, isDropped: boolean}} Stored
 */
/** @typedef {[path: string, file: Stored | null]} Change A file that is null has been deleted. */

const table = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** Files that last in the browser's database. Each is stored alone, so two tabs never undo each other's work. */
export class Storage {
    /** @type {IDBDatabase} */
    #database;
    /** @type {BroadcastChannel} */
    #tabs;

    /** @param {IDBDatabase} database */
    constructor(database) {
        this.#database = database;
        this.#tabs = new BroadcastChannel(database.name);
    }

    /**
     * @param {string} name
     * @returns {Promise<Storage>}
     */
    static async open(name) {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(table);
        return new Storage(await answerTo(request));
    }

    /** @returns {Promise<Change[]>} */
    async read() {
        const files = this.#database.transaction(table).objectStore(table);
        const [paths, contents] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
        return paths.map((path, index) => [String(path), contents[index]]);
    }

    /**
     * Stores all of them, or none.
     * @param {Change[]} changes
     * @returns {Promise<void>}
     */
    async write(changes) {
        const transaction = this.#database.transaction(table, "readwrite");
        for (const [path, file] of changes) {
            if (file) transaction.objectStore(table).put(file, path);
            else transaction.objectStore(table).delete(path);
        }
        transaction.commit(); // now, since the page may be about to close
        this.#tabs.postMessage(changes);
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    }

    /**
     * @param {(changes: Change[]) => void} work Is told what other tabs write.
     * @returns {void}
     */
    listen(work) {
        this.#tabs.onmessage = (message) => work(message.data);
    }
}
