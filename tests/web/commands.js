// Runs one of the program's commands on a demo or a scene file, and returns the file that it writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { buildFolder, gallerySite, visit } from "./browser.js";

const outputs = { render: "out.png", simulate: "out.json" };

export function natively(command, world, options) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "antipode-"));
    try {
        execFileSync(path.join(buildFolder, "antipode"), [command, world, ...options, "-o", outputs[command]], {
            cwd: folder,
        });
        return fs.readFileSync(path.join(folder, outputs[command]));
    } finally {
        fs.rmSync(folder, { recursive: true });
    }
}

/** The gallery's site is given other arguments, and all the files that lie beside the scene. */
export function inBrowser(command, world, options) {
    const manifest = JSON.parse(fs.readFileSync(path.join(gallerySite, "site.json")));
    const extra = {};
    const isFile = path.isAbsolute(world);
    for (const entry of isFile ? fs.readdirSync(path.dirname(world), { withFileTypes: true }) : []) {
        if (!entry.isFile()) continue;
        extra[entry.name] = fs.readFileSync(path.join(path.dirname(world), entry.name));
        manifest.files[entry.name] = extra[entry.name].length;
    }
    manifest.arguments = [
        command,
        isFile ? `/program/${path.basename(world)}` : world,
        ...options,
        "-o",
        outputs[command],
    ];
    extra["site.json"] = JSON.stringify(manifest);
    // Mesa draws the native pictures, so these come from another driver.
    return visit({ extra, driver: "swiftshader" }, async (visitor) => {
        assert.equal(await visitor.open(), "Thank you for playing.");
        return visitor.download(outputs[command]);
    });
}
