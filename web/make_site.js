// node make_site.js PROGRAM.js TITLE_FILE LICENCES [ASSETS_FOLDER] writes the folder site/ beside a compiled program.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string} text
 * @returns {string}
 */
function asHtml(text) {
    return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * Every file in a folder but those that are hidden, by their paths within it.
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
    return fs
        .readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
        .flatMap((name) =>
            fs.statSync(path.join(folder, name)).isDirectory()
                ? filesIn(path.join(folder, name)).map((inner) => `${name}/${inner}`)
                : name,
        );
}

const [program = "", titleFile = "", licences = "", assets = ""] = process.argv.slice(2);
const site = path.join(path.dirname(program), "site");
const page = fileURLToPath(new URL("page", import.meta.url));

/**
 * @param {string} name
 * @param {Uint8Array | string} bytes
 * @returns {number} Its size.
 */
function put(name, bytes) {
    fs.mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    fs.writeFileSync(path.join(site, name), bytes);
    return bytes.length;
}

// The folder itself stays, since a server may be running in it.
fs.mkdirSync(site, { recursive: true });
for (const name of fs.readdirSync(site)) {
    if (!name.startsWith(".")) fs.rmSync(path.join(site, name), { recursive: true });
}

for (const name of filesIn(page)) if (!name.endsWith(".ts")) put(name, fs.readFileSync(path.join(page, name)));
const title = asHtml(fs.readFileSync(titleFile, "utf8"));
put(
    "index.html",
    fs.readFileSync(path.join(page, "index.html"), "utf8").replaceAll("{{title}}", () => title),
);
put("licences.txt", fs.readFileSync(licences));
put("runtime.js", fs.readFileSync(program));

const code = fs.readFileSync(program.replace(/\.js$/, ".wasm"));
/** @type {Record<string, number>} */
const files = { "program.wasm": put("program.wasm", code) };
for (const name of assets ? filesIn(assets) : []) {
    const inSite = `${path.basename(assets)}/${name}`;
    files[inSite] = put(inSite, fs.readFileSync(path.join(assets, name)));
}
const version = createHash("sha256").update(code).digest("hex").slice(0, 16);
put(
    "site.json",
    `${JSON.stringify({ name: path.basename(program, ".js"), version, arguments: [], files }, null, 2)}\n`,
);
