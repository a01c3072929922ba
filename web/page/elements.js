/**
 * The part of index.html that has this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`index.html has no ${type.name} called ${id}`);
    return found;
}

/**
 * @param {string} label
 * @param {() => void} [onClick]
 * @returns {HTMLButtonElement}
 */
export function newButton(label, onClick) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = label;
    button.onclick = onClick ?? null;
    return button;
}
