// The game that `antipode new` writes, exported for the web.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { buildFolder, visiting } from "./browser.js";
import { coloursIn } from "./pictures.js";

const title = '<b>Tom & "Zoë"</b> $& {{title}}';
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "antipode-"));
const site = path.join(folder, "moved here");
after(() => fs.rmSync(folder, { recursive: true }));

/** @param {string[]} words */
function antipode(...words) {
    execFileSync(path.resolve(buildFolder, "antipode"), words, { cwd: folder });
}

antipode("new", "mine");
const scene = path.join(folder, "mine/game.json");
const retitled = fs.readFileSync(scene, "utf8").replace(/"title": *"[^"]*"/, () => `"title": ${JSON.stringify(title)}`);
fs.writeFileSync(scene, retitled);
antipode("export", "mine/game.json", "--to", "web", "-o", "first");
fs.renameSync(path.join(folder, "first"), site);
fs.rmSync(path.join(folder, "mine"), { recursive: true });

/**
 * Runs in the page.
 * @returns {Promise<string>} The text of every file that the game has stored.
 */
async function storedText() {
    const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answerTo(indexedDB.open("antipode/b-tom-zoë-b-title"));
    const files = await answerTo(database.transaction("files").objectStore("files").getAll());
    return files.map((file) => new TextDecoder().decode(file.bytes)).join("\n");
}

visiting("an exported game has its own name and icon, takes no drops, and is won", { site }, async (visitor) => {
    const { page } = visitor;
    assert.equal(await visitor.open("#courier"), "");
    assert.equal(await page.title(), title);
    assert.equal(await page.textContent("h1"), title);
    assert.match(await page.getAttribute("#icon", "href"), /png/);

    await visitor.drop({ "other.json": '{"surface": {"type": "torus", "width": 9, "depth": 9}}' });
    await visitor.press("Enter");
    assert.ok(coloursIn(await visitor.picture()) > 300);
    await page.keyboard.down("w");
    for (let played = 0; !(await page.evaluate(storedText)).includes("best_time"); ++played) {
        assert.ok(played < 90, "it was not won");
        await visitor.play(1);
    }
    assert.doesNotMatch(await page.evaluate(storedText), /"width": 9/);

    await page.locator("#show-files").dispatchEvent("click");
    assert.ok(await page.isVisible("#put-back"));
    assert.ok(await page.isHidden("#open-scene"));
});
