import { PNG } from "pngjs";

export function decode(bytes) {
    return PNG.sync.read(bytes);
}

/** Red, green and blue as one number. A pixel past an edge is the nearest one within. */
function pixelAt({ width, height, data }, x, y) {
    return data.readUIntLE(4 * (Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)), 3);
}

/** How many colours there are within the columns from `left` to `right`, which are shares of the width. */
export function coloursIn(picture, left = 0, right = 1) {
    const colours = new Set();
    for (let y = 0; y < picture.height; ++y) {
        for (let x = Math.ceil(left * picture.width); x < right * picture.width; ++x)
            colours.add(pixelAt(picture, x, y));
    }
    return colours.size;
}

/** The share of pixels whose channels all differ by at most `tolerance`. */
export function shareAlike(a, b, tolerance) {
    let alike = 0;
    for (let at = 0; at < a.data.length; at += 4) {
        alike += [0, 1, 2].every((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) <= tolerance);
    }
    return (4 * alike) / a.data.length;
}

/** The score of the picture checks, as `id_agreement` in tests/support gives it. */
export function idAgreement(a, b) {
    const lacks = (ids, id, x, y) =>
        ![-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => pixelAt(ids, x + dx, y + dy) === id));
    let shown = 0;
    let wrong = 0;
    for (let y = 0; y < a.height; ++y) {
        for (let x = 0; x < a.width; ++x) {
            const [first, second] = [pixelAt(a, x, y), pixelAt(b, x, y)];
            shown += Math.max(first, second) >= 2;
            wrong += first !== second && (lacks(b, first, x, y) || lacks(a, second, x, y));
        }
    }
    return shown > 0 ? 1 - wrong / shown : 0;
}
