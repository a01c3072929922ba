// The game in the folder game/, which scripts/test-web builds as a user would: in a copy of the starter.
import assert from "node:assert/strict";
import path from "node:path";
import { buildFolder, visiting } from "./browser.js";
import { coloursIn } from "./pictures.js";

const site = path.join(buildFolder, "web/a game/build/web/site");

visiting("a game with its own loop loads its assets, keeps its data and ends", { site }, async (visitor) => {
    assert.equal(await visitor.open(), "");
    await visitor.titleBecomes("visit 1");
    assert.ok(coloursIn(await visitor.picture()) > 300);
    await visitor.reload();
    await visitor.titleBecomes("visit 2");
    await visitor.press("q");
    assert.equal(await visitor.started(), "Thank you for playing.");
    assert.equal(await visitor.page.textContent("h1"), '<b>Tom & "Zoë"</b> $& {{title}}');
});

const locking = { site, driver: "swiftshader" };
visiting("the first click fills the screen and locks the pointer, and freeing it pauses", locking, async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    await page.mouse.click(200, 100);
    await page.waitForFunction(() => document.fullscreenElement && document.pointerLockElement);
    // A locked pointer's motion cannot be made up through the browser's own input.
    await page.locator("#screen").evaluate((canvas) => {
        for (const movementX of [0, 100, 100])
            canvas.dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", movementX }));
    });
    await page.waitForFunction(() => / [2-8]\d$/.test(document.title));
    await page.evaluate(() => document.exitPointerLock());
    await page.waitForFunction(() => document.title.endsWith("paused"));
});

visiting(
    "its own loop asks an old browser for a newer one",
    { site, before: () => delete WebAssembly.Suspending },
    async (visitor) => {
        assert.match(await visitor.open(), /needs a newer browser/);
    },
);
