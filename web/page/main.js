import { reasonOf, showEnd, showWaiting } from "./cover.js";
import { downloadFiles, downloadManifest } from "./download.js";
import { Drops } from "./drops.js";
import { FilesDialog } from "./files_dialog.js";
import { Home, writeFile } from "./home.js";
import { Page } from "./page.js";
import { loadProgram, runProgram } from "./program.js";

/** @returns {void} */
function requireWebGL2() {
    if (!document.createElement("canvas").getContext("webgl2")) {
        throw new Error(
            "This needs WebGL 2, which this browser lacks or has turned off.\n" +
                "Try another browser, or turn on graphics acceleration in its settings.",
        );
    }
}

/**
 * @param {Page} page
 * @returns {Promise<number>} The program's exit status.
 */
async function play(page) {
    requireWebGL2();
    const manifest = await downloadManifest();
    const files = await downloadFiles(manifest);
    showWaiting("Starting…");
    const runtime = await loadProgram(manifest.version, files.get("program.wasm"), page);
    files.delete("program.wasm");
    runtime.FS.mkdirTree(page.programFolder);
    for (const [path, bytes] of files) writeFile(runtime.FS, `${page.programFolder}/${path}`, bytes);
    files.clear();

    const home = new Home(runtime.FS);
    await home.restore(manifest.name);
    new FilesDialog(home, new Drops(home, page, manifest.takesDrops ?? true), page);
    page.screen.canvas.focus();
    return runProgram(runtime, page, [manifest.name, ...manifest.arguments]);
}

const page = new Page();
try {
    const status = await play(page);
    showEnd(status === 0 ? "Thank you for playing." : `It stopped, with status ${status}.\n${page.lastComplaint}`);
} catch (error) {
    showEnd(reasonOf(error));
    console.warn(error);
}
page.sound.silence();
