import { reasonOf, showNotice } from "./cover.js";
import { Storage } from "./storage.js";

export const homeFolder = "/home/player";

/**
 * @param {Runtime["FS"]} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function writeFile(fs, path, bytes) {
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes);
}

/** The program's current folder. What it writes there lasts across a reload. Paths are within that folder. */
export class Home {
    /** @type {Runtime["FS"]} */
    #fs;
    /** @type {Storage | null} */
    #storage = null;
    /** What each file was like when it was last looked at. @type {Map<string, string>} */
    #seen = new Map();
    /** Those that the program wrote, which the user may have nowhere else. @type {Set<string>} */
    #saved = new Set();
    #isLookDue = false;

    /** @param {Runtime["FS"]} fs */
    constructor(fs) {
        this.#fs = fs;
        fs.mkdirTree(homeFolder);
        fs.chdir(homeFolder);
    }

    /**
     * Brings back what was saved, and keeps what is saved from now on.
     * @param {string} name Programs of one site that have the same name share their files.
     * @returns {Promise<void>}
     */
    async restore(name) {
        try {
            const storage = await Storage.open(`antipode/${name}`);
            this.#apply(await storage.read());
            storage.listen((changes) => this.#apply(changes));
            this.#storage = storage;
        } catch (error) {
            console.warn(`Nothing can be stored: ${reasonOf(error)}`); // the user is told when it matters
        }
        const fs = this.#fs;
        const { close, rename, unlink } = fs;
        fs.close = (stream) => this.#after(close, [stream], stream.isWrite);
        fs.rename = (from, to) => this.#after(rename, [from, to], true);
        fs.unlink = (path) => this.#after(unlink, [path], true);
    }

    /** @returns {string[]} */
    savedPaths() {
        return [...this.#saved].sort();
    }

    /**
     * @param {string} path
     * @returns {Uint8Array<ArrayBuffer>}
     */
    read(path) {
        return this.#fs.readFile(`${homeFolder}/${path}`);
    }

    /**
     * @param {string} path
     * @returns {void}
     */
    remove(path) {
        this.#fs.unlink(`${homeFolder}/${path}`);
        this.#look();
    }

    /**
     * Adds a file from the user's disk, which need not be stored. A saved one in its way is renamed.
     * @param {string} path
     * @param {Uint8Array} bytes
     * @returns {void}
     */
    add(path, bytes) {
        if (this.#saved.has(path)) {
            const earlier = this.read(path);
            if (earlier.length === bytes.length && earlier.every((byte, index) => byte === bytes[index])) return;
            let aside = path;
            for (let number = 1; this.#seen.has(aside); ++number) aside = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
            this.#fs.rename(`${homeFolder}/${path}`, `${homeFolder}/${aside}`);
            this.#look();
            showNotice(`The ${path} that was saved here is now called ${aside}.`);
        }
        this.#write(path, bytes);
    }

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     * @returns {void}
     */
    #write(path, bytes) {
        writeFile(this.#fs, `${homeFolder}/${path}`, bytes);
        this.#seen.set(path, this.#stamp(path));
    }

    /**
     * @param {import("./storage.js").Change[]} changes
     * @returns {void}
     */
    #apply(changes) {
        for (const [path, bytes] of changes) {
            if (bytes) {
                this.#write(path, bytes);
                this.#saved.add(path);
            } else if (this.#saved.delete(path)) {
                this.#seen.delete(path);
                this.#fs.unlink(`${homeFolder}/${path}`);
            }
        }
    }

    /**
     * Does what the file system was asked to, and looks for changes once the program next rests.
     * @template {unknown[]} Arguments
     * @param {(...values: Arguments) => void} work
     * @param {Arguments} values
     * @param {boolean} mayChange
     * @returns {void}
     */
    #after(work, values, mayChange) {
        work.apply(this.#fs, values);
        if (mayChange && !this.#isLookDue) queueMicrotask(() => this.#look());
        this.#isLookDue ||= mayChange;
    }

    /**
     * @param {string} path
     * @returns {string}
     */
    #stamp(path) {
        const { ino, mtime, size } = this.#fs.lstat(`${homeFolder}/${path}`);
        return `${ino} ${mtime.getTime()} ${size}`;
    }

    /**
     * @param {string} folder Empty, or ending in a slash.
     * @returns {string[]}
     */
    #filesIn(folder) {
        const fs = this.#fs;
        return fs
            .readdir(`${homeFolder}/${folder}`)
            .filter((name) => name !== "." && name !== "..")
            .flatMap((name) => {
                const { mode } = fs.lstat(`${homeFolder}/${folder}${name}`);
                if (fs.isDir(mode)) return this.#filesIn(`${folder}${name}/`);
                return fs.isFile(mode) ? folder + name : [];
            });
    }

    /** Stores what has changed. @returns {void} */
    #look() {
        this.#isLookDue = false;
        const now = new Map(this.#filesIn("").map((path) => [path, this.#stamp(path)]));
        /** @type {import("./storage.js").Change[]} */
        const changes = [];
        for (const path of new Set([...this.#seen.keys(), ...now.keys()])) {
            if (now.get(path) === this.#seen.get(path)) continue;
            changes.push([path, now.has(path) ? this.read(path) : null]);
            if (now.has(path)) this.#saved.add(path);
            else this.#saved.delete(path);
        }
        this.#seen = now;
        if (changes.length === 0) return;
        const stored = this.#storage?.write(changes) ?? Promise.reject(new Error("it stores nothing for this page"));
        stored.catch((error) =>
            showNotice(
                `This browser cannot keep what was just saved (${reasonOf(error)}). Download it from Saved files before you leave.`,
            ),
        );
    }
}
