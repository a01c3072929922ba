/**
 * @param {string} path
 * @returns {string}
 */
export function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * @param {string} path
 * @returns {string} Empty, or ending in a slash.
 */
export function folderOf(path) {
    return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isJson(path) {
    return /\.jsonc?$/i.test(path);
}
