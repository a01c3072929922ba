// Prints the site's size, and the time of a step in Chromium beside the native one.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { gallerySite } from "./browser.js";
import { inBrowser, natively } from "./commands.js";

const crowd = {
    surface: { type: "sphere", radius: 200 },
    entities: [
        { shape: { type: "box", size: [2, 3, 2] }, scatter: { count: 2000, clearance: 3 } },
        {
            body: "character",
            shape: { type: "cylinder", radius: 0.4, height: 1.8 },
            velocity: [0, 0, 2],
            scatter: { count: 2000, seed: 2 },
        },
    ],
};

/** In milliseconds. The difference of a long run and a short one leaves out starting, loading and saving. */
async function stepTime(run, world) {
    const fastest = async (seconds) => {
        const times = [];
        for (let round = 0; round < 3; ++round) {
            const start = performance.now();
            await run("simulate", world, ["--seconds", `${seconds}`]);
            times.push(performance.now() - start);
        }
        return Math.min(...times);
    };
    return ((await fastest(65)) - (await fastest(5))) / 3600;
}

test("figures", async (context) => {
    const files = fs.readdirSync(gallerySite).map((name) => fs.readFileSync(path.join(gallerySite, name)));
    const megabytes = (all) => (all.reduce((sum, bytes) => sum + bytes.length, 0) / 1e6).toFixed(2);
    console.log(`site: ${megabytes(files)} MB, or ${megabytes(files.map((bytes) => gzipSync(bytes)))} MB gzipped`);

    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "antipode-"));
    context.after(() => fs.rmSync(folder, { recursive: true }));
    const world = path.join(folder, "crowd.json");
    fs.writeFileSync(world, JSON.stringify(crowd));
    const [native, web] = [await stepTime(natively, world), await stepTime(inBrowser, world)];
    console.log(`a step takes ${native.toFixed(2)} ms natively, and ${web.toFixed(2)} ms in Chromium`);
});
