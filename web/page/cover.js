// What the page says while there is no picture, and its notices over one.
import { element } from "./elements.js";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);
const again = element("again", HTMLButtonElement);
const notice = element("notice", HTMLElement);
let noticeTimer = 0;

again.onclick = () => location.reload();

/**
 * @param {string} text
 * @param {number} [share] From 0 to 1, if it is known.
 * @returns {void}
 */
export function showWaiting(text, share) {
    if (!again.hidden) return;
    cover.hidden = false;
    message.textContent = text;
    if (share === undefined) progress.removeAttribute("value");
    else progress.value = share;
}

/** @returns {void} */
export function showPicture() {
    cover.hidden = again.hidden;
}

/**
 * Says why the program has stopped. The first reason stays.
 * @param {string} text
 * @returns {void}
 */
export function showEnd(text) {
    if (!again.hidden) return;
    showWaiting(text);
    progress.hidden = true;
    again.hidden = false;
    document.exitPointerLock?.();
}

/**
 * @param {string} text
 * @returns {void}
 */
export function showNotice(text) {
    notice.textContent = text;
    notice.hidden = false;
    clearTimeout(noticeTimer);
    noticeTimer = window.setTimeout(() => (notice.hidden = true), 8000);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
}
