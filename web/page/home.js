import { reasonOf, showNotice } from "./cover.js";
import { Storage } from "./storage.js";

export const homeFolder = "/home/player";
/** Within it, where games keep their scores, settings and saves. */
export const dataFolderName = "data";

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

/** The program's current folder. All that is there lasts across a reload. Paths are within that folder. */
export class Home {
    /** @type {Runtime["FS"]} */
    #fs;
    /** @type {Storage | null} */
    #storage = null;
    /** What each file was like when it was last looked at. @type {Map<string, string>} */
    #seen = new Map();
    /** Those that are as they came from the user's disk. The user may have the rest nowhere else. @type {Set<string>} */
    #dropped = new Set();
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
        return [...this.#seen.keys()].filter((path) => !this.#dropped.has(path)).sort();
    }

    /** @returns {string[]} */
    droppedPaths() {
        return [...this.#dropped];
    }

    /**
     * @param {string} path
     * @returns {Uint8Array<ArrayBuffer>}
     */
    read(path) {
        return this.#fs.readFile(`${homeFolder}/${path}`);
    }

    /**
     * @param {string[]} paths
     * @returns {void}
     */
    remove(paths) {
        for (const path of paths) this.#fs.unlink(`${homeFolder}/${path}`);
        this.#look();
    }

    /**
     * Adds files from the user's disk. A saved one in the way is renamed.
     * @param {[path: string, file: import("./storage.js").Stored][]} files
     * @returns {Promise<void>}
     */
    add(files) {
        for (const [path, { bytes }] of files) {
            if (!this.#seen.has(path) || this.#dropped.has(path)) continue;
            const earlier = this.read(path);
            if (earlier.length === bytes.length && earlier.every((byte, index) => byte === bytes[index])) continue;
            let aside = path;
            for (let number = 1; this.#seen.has(aside); ++number) aside = path.replace(/(\.[^./]*)?$/, `-${number}$1`);
            this.#fs.rename(`${homeFolder}/${path}`, `${homeFolder}/${aside}`);
            this.#look();
            showNotice(`The ${path} that was saved here is now called ${aside}. It is under Saved files.`);
        }
        this.#apply(files);
        return this.#store(files);
    }

    /**
     * @param {import("./storage.js").Change[]} changes
     * @returns {void}
     */
    #apply(changes) {
        for (const [path, file] of changes) {
            if (file?.isDropped) this.#dropped.add(path);
            else this.#dropped.delete(path);
            if (file) {
                writeFile(this.#fs, `${homeFolder}/${path}`, file.bytes);
                this.#seen.set(path, this.#stamp(path));
            } else if (this.#seen.delete(path)) {
                this.#fs.unlink(`${homeFolder}/${path}`);
            }
        }
    }

    /**
     * @param {import("./storage.js").Change[]} changes
     * @returns {Promise<void>}
     */
    async #store(changes) {
        try {
            if (!this.#storage) throw new Error("it stores nothing for this page");
            await this.#storage.write(changes);
        } catch (error) {
            showNotice(
                `This browser cannot keep your files (${reasonOf(error)}). Download any saves before you leave.`,
            );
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
            changes.push([path, now.has(path) ? { bytes: this.read(path), isDropped: false } : null]);
            this.#dropped.delete(path);
        }
        this.#seen = now;
        if (changes.length > 0) void this.#store(changes);
    }
}
