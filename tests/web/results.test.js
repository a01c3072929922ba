// That a browser's pictures and simulations are those of the native program.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "./browser.js";
import { inBrowser, natively } from "./commands.js";
import { decode, idAgreement, shareAlike } from "./pictures.js";

const scenes = path.join(root, "tests/scenes");

for (const name of fs.readdirSync(scenes).filter((file) => file.endsWith(".png"))) {
    test(`both renderers agree with the ray tracer in ${name}`, async (context) => {
        const truth = decode(fs.readFileSync(path.join(scenes, name)));
        for (const renderer of ["raster", "raymarch"]) {
            const options = [
                "--size",
                `${truth.width}x${truth.height}`,
                "--view",
                "intrinsic",
                "--renderer",
                renderer,
                "--pass",
                "id",
            ];
            const ids = decode(await inBrowser("render", path.join(scenes, name.replace(".png", ".json")), options));
            context.diagnostic(`${renderer}: ${idAgreement(truth, ids)}`);
            assert.ok(idAgreement(truth, ids) >= 0.99, renderer);
        }
    });
}

for (const [world, renderer] of [
    ["planet", "raymarch"],
    ["courier", "raster"],
    [path.join(root, "examples/highlands.json"), "raster"],
]) {
    test(`${path.basename(world)} has its native colours, by ${renderer}`, async (context) => {
        const options = ["--size", "400x200", "--renderer", renderer];
        const alike = shareAlike(
            decode(natively("render", world, options)),
            decode(await inBrowser("render", world, options)),
            24,
        );
        context.diagnostic(`${alike}`);
        assert.ok(alike > 0.95);
    });
}

/** In metres, to first order. */
function gapBetween(surface, a = {}, b = {}) {
    const apart = (key) => (a[key] ?? 0) - (b[key] ?? 0);
    const metresInDegree = ((surface.radius ?? 0) * Math.PI) / 180;
    const eastward = apart("lon") * Math.cos(((a.lat ?? 0) * Math.PI) / 180);
    return Math.hypot(
        apart("x"),
        apart("y"),
        apart("height"),
        metresInDegree * apart("lat"),
        metresInDegree * eastward,
    );
}

for (const world of [
    "playground",
    "genus2",
    "courier",
    ...["examples/car.json", "tests/formats/walkers_v1.json", "tests/formats/bodies_v1.json"].map((file) =>
        path.join(root, file),
    ),
]) {
    test(`${path.basename(world)} ends within 1 mm of the native result`, async (context) => {
        const options = ["--seconds", "10"];
        const [native, web] = [natively("simulate", world, options), await inBrowser("simulate", world, options)].map(
            (bytes) => JSON.parse(bytes),
        );
        assert.equal(web.entities.length, native.entities.length);
        const gap = Math.max(
            ...native.entities.map((entity, index) => gapBetween(native.surface, entity.at, web.entities[index].at)),
        );
        context.diagnostic(`${gap} m`);
        assert.ok(gap < 0.001);
    });
}
