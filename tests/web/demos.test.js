// The gallery's site, as a visitor with a keyboard and a mouse finds it.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { gallerySite, visiting } from "./browser.js";
import { coloursIn, shareAlike } from "./pictures.js";
import { meadow, placeOfPlayer } from "./scenes.js";

const titles = {
    planet: "Planet",
    circle: "Circle",
    mobius: "Möbius",
    torus: "Torus",
    klein: "Klein",
    projective: "Projective",
    genus2: "Genus 2",
    courier: "Courier",
    asteroids: "Asteroids",
    spacewar: "Spacewar",
    billiards: "Billiards",
    playground: "Playground",
    night_watch: "Night Watch",
};

test("the site has its libraries' licences", () => {
    const licences = fs.readFileSync(path.join(gallerySite, "licences.txt"), "utf8");
    for (const words of ["= Antipode =", "= bullet =", "= vorbis =", "= glm =", "LESSER GENERAL", "Apache License"])
        assert.ok(licences.includes(words), words);
});

test("the site is under 4 MB gzipped", () => {
    const sizes = fs
        .readdirSync(gallerySite)
        .map((name) => gzipSync(fs.readFileSync(path.join(gallerySite, name))).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 4e6);
});

visiting("each demo has an address, and draws both views", {}, async (visitor) => {
    for (const [name, title] of Object.entries(titles)) {
        assert.equal(await visitor.open(`#${name}`), "");
        await visitor.titleBecomes(title);
        const picture = await visitor.picture();
        assert.ok(coloursIn(picture, 0, 0.5) > 300 && coloursIn(picture, 0.6, 1) > 300, name);
    }
});

visiting("a card opens its demo, and Back and Forward go between them", {}, async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await visitor.frames(2);
    await page.mouse.click(100, 150);
    await visitor.titleBecomes("Planet");
    assert.equal(page.url(), `${visitor.url}#planet`);
    await page.goBack();
    await visitor.titleBecomes("Antipode");
    await page.goForward();
    await visitor.titleBecomes("Planet");
    await visitor.press("Escape");
    await visitor.titleBecomes("Antipode");
    assert.equal(page.url(), visitor.url);
});

visiting("a wrong address leaves the game as it is, and does not trap Back", {}, async (visitor) => {
    await visitor.open("#spacewar");
    await visitor.open("#asteroids");
    await visitor.titleBecomes("Asteroids");
    await visitor.open("#100%");
    await visitor.page.waitForURL(/#asteroids$/);
    for (let step = 0; step < 2; ++step) await visitor.page.goBack();
    await visitor.titleBecomes("Spacewar");
});

visiting("keys walk, and a drag turns", {}, async (visitor) => {
    await visitor.open("#asteroids");
    await visitor.drop({ "meadow.json": meadow() });
    await visitor.titleBecomes("meadow");
    await visitor.hold("w", 1);
    const walked = await placeOfPlayer(visitor);
    assert.ok(walked.y > 2 && Math.abs(walked.x) < 0.01, JSON.stringify(walked));

    const { mouse } = visitor.page;
    await mouse.move(60, 150);
    await mouse.down();
    await visitor.frames(2);
    await mouse.move(200, 150, { steps: 4 });
    await visitor.frames(2);
    await mouse.up();
    const { heading } = await placeOfPlayer(visitor);
    assert.ok(heading > 10 && heading < 90, `${heading}`);
});

visiting(
    "a gamepad walks",
    {
        before: () => {
            navigator.getGamepads = () => [
                null,
                { mapping: "standard", axes: [window.tilt ?? 0, 0, 0, 0], buttons: [] },
            ];
        },
    },
    async (visitor) => {
        await visitor.open("#asteroids");
        await visitor.drop({ "meadow.json": meadow() });
        await visitor.titleBecomes("meadow");
        await visitor.page.evaluate(() => (window.tilt = 1));
        await visitor.play(1);
        assert.ok((await placeOfPlayer(visitor)).x > 2);
    },
);

visiting("a slider is dragged, and typed into", { viewport: { width: 800, height: 500 } }, async (visitor) => {
    const { mouse, keyboard } = visitor.page;
    const radius = async () => (await visitor.saved("planet-save.json")).surface.radius;
    await visitor.open("#planet");
    await mouse.click(660, 116);
    await visitor.frames(3);
    assert.ok((await radius()) > 200);

    await keyboard.down("Control");
    await mouse.click(600, 116);
    await visitor.frames(4);
    await keyboard.up("Control");
    await visitor.press("7", "5", "Enter");
    assert.equal(await radius(), 75);
});

visiting(
    "the picture follows the window's size and the display's scale",
    { deviceScaleFactor: 1.5 },
    async (visitor) => {
        const { page } = visitor;
        const pixels = async () => {
            await visitor.frames(3);
            return page.locator("#screen").evaluate((canvas) => [canvas.width, canvas.height]);
        };
        await visitor.open("#asteroids");
        assert.deepEqual(await pixels(), [720, 450]);
        await page.setViewportSize({ width: 333, height: 201 });
        assert.deepEqual(await pixels(), [500, 302]);
        const session = await page.context().newCDPSession(page);
        await session.send("Emulation.setDeviceMetricsOverride", {
            width: 200,
            height: 100,
            deviceScaleFactor: 3,
            mobile: false,
        });
        assert.deepEqual(await pixels(), [600, 300]);

        await page.click("#full-screen");
        await page.waitForFunction(() => document.fullscreenElement !== null);
    },
);

/** Has the graphics lost at the next call of one of WebGL's functions, and given back a little later. */
async function loseGraphics(visitor, name, cause = () => {}) {
    await visitor.page.evaluate((key) => {
        const all = WebGL2RenderingContext.prototype;
        const real = all[key];
        all[key] = function (...values) {
            all[key] = real;
            (window.loser = this.getExtension("WEBGL_lose_context")).loseContext();
            return real.apply(this, values);
        };
    }, name);
    await cause();
    await visitor.page.getByText("Waiting for the browser").waitFor();
    await visitor.page.evaluate(() => window.loser.restoreContext());
    assert.equal(await visitor.started(), "");
    await visitor.frames(3);
}

visiting("it draws the same after its graphics were lost, whatever it was doing", {}, async (visitor) => {
    await visitor.open("#asteroids");
    await loseGraphics(visitor, "createProgram", () => visitor.drop({ "meadow.json": meadow({ sky: { hour: 10 } }) }));
    await visitor.press("p");
    const before = await visitor.picture();
    await loseGraphics(visitor, "drawElementsInstanced");
    await loseGraphics(visitor, "readPixels", () => visitor.page.mouse.click(100, 290));
    assert.ok(coloursIn(before) > 300 && shareAlike(before, await visitor.picture(), 40) > 0.85);

    await loseGraphics(visitor, "readPixels", () => visitor.open("#"));
    await visitor.frames(16); // each card's words take a frame, before any picture
    assert.ok(coloursIn(await visitor.picture()) > 2000);
});

visiting(
    "sound starts at the first click, and all stands still while the page is hidden",
    {
        before: () => {
            window.AudioContext = class extends AudioContext {
                constructor() {
                    super();
                    window.audio = this;
                    const meter = (window.meter = this.createAnalyser());
                    Object.defineProperty(this, "destination", { value: meter });
                }
            };
        },
    },
    async (visitor) => {
        const { page } = visitor;
        const setHidden = (hidden) =>
            page.evaluate((value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }, hidden);
        await visitor.open("#asteroids");
        await visitor.drop({
            "meadow.json": meadow({ music: "tune.ogg" }),
            "tune.ogg": fs.readFileSync(new URL("../../examples/island.ogg", import.meta.url)),
        });
        await visitor.titleBecomes("meadow");
        assert.equal(await page.evaluate(() => window.audio), undefined);
        await page.mouse.click(100, 100);
        await page.waitForFunction(() => {
            const samples = new Float32Array(1024);
            window.meter?.getFloatTimeDomainData(samples);
            return Math.max(...samples) > 0.01;
        });

        await page.keyboard.down("w");
        await setHidden(true);
        await page.waitForFunction(() => window.audio.state === "suspended");
        await visitor.play(0.6); // the toolbar fades
        const hidden = await visitor.picture();
        await visitor.play(1);
        assert.equal(shareAlike(hidden, await visitor.picture(), 0), 1);
        await setHidden(false);
        await page.waitForFunction(() => window.audio.state === "running");
        await visitor.play(1);
        const { y } = await placeOfPlayer(visitor);
        await visitor.play(0.5);
        assert.ok(Math.abs((await placeOfPlayer(visitor)).y - y) < 0.01, "the key that was held is let go");

        await page.click("#show-files");
        await page.waitForFunction(() => window.audio.state === "suspended");
    },
);

visiting(
    "a browser that cannot suspend a program plays too",
    { before: () => delete WebAssembly.Suspending },
    async (visitor) => {
        assert.equal(await visitor.open("#asteroids"), "");
        await visitor.drop({ "meadow.json": meadow() });
        await visitor.titleBecomes("meadow");
        await visitor.hold("w", 1);
        assert.ok((await placeOfPlayer(visitor)).y > 2);
    },
);

visiting(
    "without WebGL2 it says so",
    { before: () => (HTMLCanvasElement.prototype.getContext = () => null) },
    async (visitor) => {
        assert.match(await visitor.open(), /needs WebGL 2/);
    },
);

visiting(
    "it shows how much has been loaded",
    {
        before: () =>
            new MutationObserver((changes) =>
                changes.forEach((change) => (window.shown ??= []).push(Number(change.oldValue))),
            ).observe(document, { subtree: true, attributeFilter: ["value"], attributeOldValue: true }),
    },
    async (visitor) => {
        await visitor.open("#asteroids");
        const shown = await visitor.page.evaluate(() => window.shown);
        assert.ok(shown.some((share) => share > 0 && share < 1) && shown.at(-1) === 1, `${shown}`);
    },
);

visiting("a file that is missing is named", { extra: { "program.wasm": null } }, async (visitor) => {
    assert.match(await visitor.open(), /program.wasm cannot be loaded: the server says 404/);
    assert.match(visitor.problems.pop(), /404/);
});
