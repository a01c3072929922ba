// The gallery's site on a phone. The keyboard is used only to save, which tells where the player is.
import assert from "node:assert/strict";
import { phone, visiting } from "./browser.js";
import { shareAlike } from "./pictures.js";
import { meadow, placeOfPlayer } from "./scenes.js";

async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
}

visiting("one thumb walks while the other looks, and a button jumps", phone, async (visitor) => {
    const { page } = visitor;
    await visitor.open("#asteroids");
    await visitor.drop({ "meadow.json": meadow({ gravity: 1 }) });
    await visitor.titleBecomes("meadow");
    const [x, y] = await middleOf(page.locator("#stick"));
    await visitor.touch("touchStart", [x, y - 50]);
    await visitor.play(1);
    await visitor.touch("touchStart", [x, y - 50], [200, 200]);
    for (const across of [230, 340]) await visitor.touch("touchMove", [x, y - 50], [across, 200]);
    await visitor.touch("touchEnd");
    await page.getByText("Jump").tap();
    await visitor.play(0.3);
    const at = await placeOfPlayer(visitor);
    assert.ok(at.y > 2 && at.heading > 10 && at.heading < 90 && at.height > 0.05, JSON.stringify(at));
    assert.ok(await page.isHidden("#stick"), "a key puts the controls away");
});

visiting("a swipe scrolls the gallery, and a tap chooses", phone, async (visitor) => {
    await visitor.open();
    await visitor.frames(5);
    await visitor.touch("touchStart", [200, 600]);
    for (const y of [500, 300]) await visitor.touch("touchMove", [200, y]);
    await visitor.touch("touchEnd");
    assert.equal(await visitor.page.title(), "Antipode");
    await visitor.page.touchscreen.tap(200, 150);
    await visitor.titleBecomes("Circle");
});

visiting("a game has its own buttons, which fit either way up, and its menu is tapped", phone, async (visitor) => {
    const { page } = visitor;
    await visitor.open("#spacewar");
    await visitor.frames(2);
    await page.touchscreen.tap(195, 250);
    await page.getByText("1: fire").waitFor();
    for (const viewport of [
        { width: 320, height: 560 },
        { width: 560, height: 300 },
    ]) {
        await page.setViewportSize(viewport);
        const boxes = await Promise.all(
            (await page.locator("#stick, button:visible").all()).map((each) => each.boundingBox()),
        );
        assert.equal(boxes.length, 10);
        for (const a of boxes) {
            assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= viewport.width && a.y + a.height <= viewport.height);
            const meeting = boxes.filter(
                (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
            );
            assert.deepEqual(meeting, [a]);
        }
    }
    await page.getByText("Menu").tap();
    await page.getByText("Back", { exact: true }).tap();
    await page.getByText("1: fire").waitFor();
});

visiting("billiards has no stick, and a finger aims and shoots", phone, async (visitor) => {
    const { page } = visitor;
    const tap = async (x, y) => {
        await page.touchscreen.tap(x, y);
        await visitor.play(0.3);
        return visitor.picture();
    };
    await visitor.open("#billiards");
    await visitor.frames(2);
    const racked = await tap(195, 253);
    await page.getByText("Menu").waitFor();
    assert.equal(await page.locator("#stick, #keys button").filter({ visible: true }).count(), 0);
    assert.ok(shareAlike(racked, await tap(160, 230), 20) < 0.998, "the cue and the guide have moved");
    const { data, width } = await tap(330, 572);
    assert.ok(data[4 * (556 * width + 330)] < 100, "the button is dimmed while the balls roll");
});

visiting("the globe is shown only while the phone lies on its side", phone, async (visitor) => {
    const spaceAtRight = async (viewport) => {
        await visitor.page.setViewportSize(viewport);
        await visitor.frames(3);
        const { data, width } = await visitor.picture();
        return data[4 * (2 * width - 3) + 2] < 80; // its blue
    };
    await visitor.open("#asteroids");
    await visitor.drop({ "meadow.json": meadow() });
    await visitor.titleBecomes("meadow");
    const [upright, onItsSide] = [
        { width: 200, height: 340 },
        { width: 340, height: 200 },
    ];
    assert.deepEqual(
        [await spaceAtRight(upright), await spaceAtRight(onItsSide), await spaceAtRight(upright)],
        [false, true, false],
    );
});
