// What lasts across a reload, and what goes between the page and the user's disk.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root, visiting } from "./browser.js";
import { meadow, placeOfPlayer } from "./scenes.js";

async function savedNames(visitor) {
    await visitor.page.locator("#show-files").dispatchEvent("click");
    const names = await visitor.page.locator("#file-list span").allTextContents();
    await visitor.page.evaluate(() => document.querySelector("dialog").close());
    return names;
}

visiting("a score and a setting are kept", {}, async (visitor) => {
    const { keyboard } = visitor.page;
    await visitor.open("#asteroids");
    await visitor.press("ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "Escape");
    await visitor.press("ArrowDown", "ArrowDown", "Enter");
    for (const key of ["ArrowLeft", "Space"]) await keyboard.down(key);
    while (!(await savedNames(visitor)).includes("asteroids-scores.json")) await visitor.play(1);
    await visitor.press("Escape");
    const score = (await visitor.download("asteroids-scores.json")).toString();
    assert.match(score, /[1-9]\d*0/);

    await visitor.reload();
    assert.equal((await visitor.download("asteroids-scores.json")).toString(), score);
    // The volume goes on down from where it was left, so the game has read it.
    await visitor.press("ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
    assert.match((await visitor.download("asteroids-player-settings.json")).toString(), /"volume": 0\.8/);
});

visiting("a save outlasts a reload, opens again, and can be deleted", {}, async (visitor) => {
    await visitor.open("#asteroids");
    await visitor.drop({ "meadow.json": meadow() });
    await visitor.titleBecomes("meadow");
    await visitor.hold("w", 1);
    await visitor.play(0.5);
    const { y } = await placeOfPlayer(visitor);

    await visitor.page.goto("about:blank");
    await visitor.open("#asteroids");
    await visitor.useFile("meadow-save.json", "Open");
    await visitor.titleBecomes("meadow-save");
    assert.ok(Math.abs((await visitor.saved("meadow-save-save.json")).entities[0].at.y - y) < 0.01);

    visitor.page.once("dialog", (question) => question.accept());
    await visitor.useFile("meadow-save-save.json", "Delete");
    await visitor.reload();
    assert.deepEqual(await savedNames(visitor), ["meadow-save.json"]);
});

visiting("a save is downloaded with the pictures that it names", {}, async (visitor) => {
    const names = [];
    visitor.page.on("download", (download) => names.push(download.suggestedFilename()));
    await visitor.open("#torus");
    const pictures = new Set(JSON.stringify(await visitor.saved("torus-save.json")).match(/torus-save-\w+\.\w+/g));
    await visitor.play(1);
    assert.ok(pictures.size > 0);
    assert.deepEqual(names.sort(), [...pictures, "torus-save.json"].sort());
    assert.deepEqual(await savedNames(visitor), ["torus-save.json"]);
});

visiting("two tabs keep each other's saves", {}, async (first) => {
    const second = await first.anotherTab();
    for (const visitor of [first, second]) await visitor.open("#asteroids");
    for (const [visitor, name] of [
        [first, "one"],
        [second, "two"],
    ]) {
        await visitor.drop({ [`${name}.json`]: meadow() });
        await visitor.titleBecomes(name);
        await visitor.press("Control+s");
    }
    await second.page.close();
    assert.deepEqual(await savedNames(first), ["one-save.json", "two-save.json"]);
    await first.page.goto("about:blank");
    await first.open("#asteroids");
    assert.deepEqual(await savedNames(first), ["one-save.json", "two-save.json"]);
});

visiting("a folder is dropped with all that its scene uses", {}, async (visitor, context) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "Zoë 日本 #"));
    context.after(() => fs.rmSync(folder, { recursive: true }));
    fs.cpSync(path.join(root, "assets/sign.png"), path.join(folder, "art/sign.png"));
    fs.writeFileSync(path.join(folder, "art/a prefab.json"), "{}");
    fs.writeFileSync(path.join(folder, "meadow.json"), `\uFEFF${meadow({ ground: { texture: "art/sign.png" } })}\r\n`);
    await visitor.open("#asteroids");
    const session = await visitor.page.context().newCDPSession(visitor.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", {
            type,
            x: 100,
            y: 100,
            data: { items: [], files: [folder], dragOperationsMask: 1 },
        });
    }
    await visitor.titleBecomes("meadow");
    assert.match(JSON.stringify((await visitor.saved("meadow-save.json")).ground), /Zoë 日本 #.*art\/sign.png/);
});

visiting("a bad scene ends nothing, and a dropped one replaces no edits", {}, async (visitor) => {
    await visitor.open("#asteroids");
    await visitor.drop({ "bad.json": '{"surface": 7' });
    await visitor.drop({ "notes.txt": "words" });
    await visitor.frames(3);
    assert.match(await visitor.page.title(), /^Asteroids/);

    await visitor.drop({ "meadow.json": meadow() });
    await visitor.titleBecomes("meadow");
    await visitor.drop({ "sign.png": fs.readFileSync(path.join(root, "assets/sign.png")) });
    await visitor.frames(3);
    await visitor.page.goBack();
    await visitor.page.waitForURL(/#meadow.json$/); // it asks about the edit instead
    await visitor.press("Escape", "Control+s");
    await visitor.drop({ "meadow.json": meadow() });
    await visitor.page.getByText("is now called meadow-1.json").waitFor();
    assert.equal(JSON.parse(await visitor.download("meadow-1.json")).ground.texture, "sign.png");
});

visiting(
    "where nothing can be stored it plays, and says so at a save",
    {
        before: () =>
            (IDBFactory.prototype.open = () => {
                throw new Error("denied");
            }),
    },
    async (visitor) => {
        await visitor.open("#asteroids");
        await visitor.drop({ "meadow.json": meadow() });
        await visitor.titleBecomes("meadow");
        assert.equal((await placeOfPlayer(visitor)).x, 0);
        assert.match(await visitor.page.textContent("#notice"), /cannot keep what was just saved/);
    },
);
