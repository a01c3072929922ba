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
    return names.filter((name) => !name.startsWith("Copies of"));
}

/** Turns the volume down by a step, and returns what is then kept. It shows what the game had read. */
async function lowerVolume(visitor) {
    await visitor.press("ArrowUp", "ArrowUp", "Enter", "ArrowLeft");
    return (await visitor.download("asteroids-player-settings.json")).toString();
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
    assert.match(await lowerVolume(visitor), /"volume": 0\.8/);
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
    assert.ok(pictures.size > 0);
    while (names.length <= pictures.size) await visitor.page.waitForEvent("download");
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

    // A picture that is dropped alone goes beside the scene, and the edited scene is whole after a reload.
    await visitor.drop({ "smiley.png": fs.readFileSync(path.join(root, "assets/smiley.png")) });
    await visitor.frames(3);
    assert.equal((await visitor.saved("meadow.json")).ground.texture, "smiley.png");
    await visitor.reload();
    await visitor.titleBecomes("meadow");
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
        assert.match(await visitor.page.textContent("#notice"), /cannot keep your files/);
    },
);

visiting("a scene opens once the file that it lacked is dropped", {}, async (visitor) => {
    await visitor.open("#asteroids");
    await visitor.drop({});
    await visitor.page.getByText("it holds no files").waitFor();
    await visitor.drop({ "meadow.json": meadow({ ground: { texture: "sign.png" } }) });
    await visitor.frames(3);
    assert.match(await visitor.page.title(), /^Asteroids/);
    await visitor.drop({ "sign.png": fs.readFileSync(path.join(root, "assets/sign.png")) });
    await visitor.titleBecomes("meadow");
});

const sample = JSON.parse(fs.readFileSync(path.join(root, "tests/formats/browser_files_v1.json")));

visiting("a game's file is put back", {}, async (visitor) => {
    const { page } = visitor;
    const [name, { bytes }] = Object.entries(sample.files)[0];
    await visitor.open("#asteroids");
    await page.click("#show-files");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#put-back")]);
    await Promise.all([
        page.waitForEvent("load"),
        chooser.setFiles({ name: path.basename(name), mimeType: "", buffer: Buffer.from(bytes) }),
    ]);
    await visitor.started();
    assert.match(await lowerVolume(visitor), /"volume": 0\.4/);
});

visiting(
    "files that version 1 stored still open",
    { extra: { "blank.html": '<link rel="icon" href="icon.svg">' } },
    async (visitor) => {
        await visitor.page.goto(`${visitor.url}blank.html`);
        await visitor.page.evaluate(
            ({ database, version, store, files }) =>
                new Promise((resolve) => {
                    const request = indexedDB.open(database, version);
                    request.onupgradeneeded = () => {
                        const table = request.result.createObjectStore(store);
                        for (const [key, file] of Object.entries(files))
                            table.put({ ...file, bytes: new TextEncoder().encode(file.bytes) }, key);
                    };
                    request.onsuccess = () => resolve(request.result.close());
                }),
            sample,
        );
        await visitor.open("#asteroids");
        assert.match(await lowerVolume(visitor), /"volume": 0\.4/);
        await visitor.open("#my world/old.json");
        await visitor.titleBecomes("old");
        assert.equal((await visitor.saved("old-save.json")).surface.radius, 33);
    },
);
