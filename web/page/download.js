import { showWaiting } from "./cover.js";

/**
 * What make_site.js and `antipode export` write as site.json.
 * @typedef {object} Manifest
 * @property {string} name The program's.
 * @property {string} version Changes whenever the program does.
 * @property {string[]} arguments For its `main`.
 * @property {boolean} [takesDrops] False if the user may not drop files on the page.
 * @property {Record<string, number>} files The size in bytes of program.wasm and of each asset, by its path.
 */

/**
 * Asks the server each time whether it has changed, so that the files always belong together.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchFresh(path) {
    const url = path.split("/").map(encodeURIComponent).join("/");
    const response = await fetch(url, { cache: "no-cache" }).catch(() => null);
    if (!response?.ok)
        throw new Error(
            `${path} cannot be loaded: ${response ? `the server says ${response.status}` : "there is no connection"}.`,
        );
    return response;
}

/** @returns {Promise<Manifest>} */
export async function downloadManifest() {
    return (await fetchFresh("site.json")).json();
}

/**
 * Shows the progress meanwhile.
 * @param {Manifest} manifest
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>}
 */
export async function downloadFiles(manifest) {
    const total = Object.values(manifest.files).reduce((sum, bytes) => sum + bytes, 0);
    let loaded = 0;
    const waiting = Object.keys(manifest.files);
    const files = new Map();
    const downloadSome = async () => {
        for (let path = waiting.shift(); path !== undefined; path = waiting.shift()) {
            const counted = (await fetchFresh(path)).body?.pipeThrough(
                new TransformStream({
                    transform(chunk, onward) {
                        loaded += chunk.length;
                        showWaiting("Loading…", loaded / total);
                        onward.enqueue(chunk);
                    },
                }),
            );
            files.set(path, new Uint8Array(await new Response(counted).arrayBuffer()));
        }
    };
    await Promise.all(Array.from({ length: 6 }, downloadSome)); // a browser refuses thousands at once
    return files;
}
