// A static host with no special headers, and a headless Chromium that visits it.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { decode } from "./pictures.js";

export const root = path.join(import.meta.dirname, "../..");
export const buildFolder = process.env.ANTIPODE_BUILD_DIR ?? path.join(root, "build");
export const gallerySite = path.join(buildFolder, "web/site");

const subFolder = "/some/sub%20folder/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const patience = 120_000;

export const phone = { viewport: { width: 390, height: 660 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };

/** The software that draws. Mesa is the quicker at play, since it keeps its compiled shaders between visits. */
const drivers = {
    mesa: ["--use-gl=angle", "--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist"],
    swiftshader: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

const browsers = {};
after(async () => {
    for (const browser of Object.values(browsers)) await (await browser).close();
});

function launch(driver) {
    // The headless shell is lighter, but makes up motion of its own while the pointer is locked.
    const onPath = (driver === "mesa" ? ["chromium-headless-shell", "chromium"] : ["chromium"])
        .flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)))
        .find(fs.existsSync);
    return chromium.launch({
        executablePath: process.env.ANTIPODE_CHROMIUM ?? onPath,
        env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" },
        args: [...drivers[driver], "--disable-background-networking", "--disable-component-update"],
    });
}

/** `extra` holds files, by their paths, that are served in place of the folder's or beside them. */
async function serve(folder, extra) {
    const server = http.createServer((request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const name = decodeURIComponent(pathname.slice(subFolder.length)) || "index.html";
        const file = path.join(folder, name);
        const bytes = name in extra ? extra[name] : fs.existsSync(file) && fs.readFileSync(file);
        if (!pathname.startsWith(subFolder) || !bytes) response.writeHead(404).end();
        else
            response
                .writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" })
                .end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return server;
}

/** One tab. */
export class Visitor {
    /** What the console showed as an error, WebGL's warnings, and requests to other sites. */
    problems = [];
    printed = [];

    constructor(page, url) {
        Object.assign(this, { page, url });
        page.setDefaultTimeout(patience);
        page.on("pageerror", (error) => this.problems.push(error.stack));
        page.on("console", (message) => {
            const isError = message.type() === "error" || /GL_INVALID|WebGL: INVALID|AudioContext/.test(message.text());
            (isError ? this.problems : this.printed).push(message.text());
        });
        page.on("request", (request) => {
            if (/^http/.test(request.url()) && !request.url().startsWith(url))
                this.problems.push(`asked for ${request.url()}`);
        });
    }

    /** Opens an address, and waits for a picture or a reason why there is none. */
    async open(address = "") {
        await this.page.goto(this.url + address);
        return this.started();
    }

    async reload() {
        await this.page.reload();
        return this.started();
    }

    /** Returns what the page says in place of a picture, if anything. */
    async started() {
        await this.page.waitForSelector("#cover[hidden], #again:not([hidden])", { state: "attached" });
        return (await this.page.isVisible("#cover")) ? this.page.textContent("#message") : "";
    }

    frames(count) {
        return this.page.evaluate(async (left) => {
            while (left-- > 0) await new Promise(requestAnimationFrame);
        }, count);
    }

    /** Waits until the game has had this long. A slow frame counts for only a quarter of a second. */
    play(seconds) {
        return this.page.evaluate(async (left) => {
            for (let last = await new Promise(requestAnimationFrame); left > 0;) {
                const now = await new Promise(requestAnimationFrame);
                left -= Math.min((now - last) / 1000, 0.25);
                last = now;
            }
        }, seconds);
    }

    async hold(key, seconds) {
        await this.page.keyboard.down(key);
        await this.play(seconds);
        await this.page.keyboard.up(key);
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames(3);
        }
    }

    async titleBecomes(start) {
        await this.page.waitForFunction((text) => document.title.startsWith(text), start);
        await this.frames(2);
    }

    async picture() {
        return decode(await this.page.screenshot());
    }

    /** Sets where every finger is, each as [x, y]. */
    async touch(type, ...fingers) {
        this.session ??= await this.page.context().newCDPSession(this.page);
        await this.session.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
        await this.frames(2);
    }

    /** Drops files, given by their names, on the middle of the page. */
    drop(files) {
        return this.page.evaluate(
            (entries) => {
                const dataTransfer = new DataTransfer();
                for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
                dispatchEvent(
                    new DragEvent("drop", { dataTransfer, clientX: innerWidth / 2, clientY: innerHeight / 2 }),
                );
            },
            Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
        );
    }

    /** Presses one of a saved file's buttons. */
    async useFile(name, button) {
        await this.page.locator("#show-files").dispatchEvent("click");
        await this.page
            .locator("li", { has: this.page.getByText(name, { exact: true }) })
            .getByText(button)
            .dispatchEvent("click");
        await this.page.evaluate(() => document.querySelector("dialog").close());
    }

    async download(name) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.useFile(name, "Download")]);
        return fs.readFileSync(await download.path());
    }

    /** Has the program save the world, and returns that. */
    async saved(name) {
        await this.press("Control+s");
        return JSON.parse(await this.download(name));
    }

    async anotherTab() {
        return new Visitor(await this.page.context().newPage(), this.url);
    }
}

/** Gives `work` a new user's tab, and then checks that the console showed no error. */
export async function visit({ site = gallerySite, extra = {}, before: script, driver = "mesa", ...device }, work) {
    const browser = await (browsers[driver] ??= launch(driver));
    const server = await serve(site, extra);
    const context = await browser.newContext({ viewport: { width: 480, height: 300 }, ...device });
    try {
        if (script) await context.addInitScript(script);
        const visitor = new Visitor(await context.newPage(), `http://127.0.0.1:${server.address().port}${subFolder}`);
        return await work(visitor).finally(() => assert.deepEqual(visitor.problems, []));
    } finally {
        await context.close();
        server.close();
    }
}

/** A test that is one visit. */
export function visiting(name, options, work) {
    test(name, (context) => visit(options, (visitor) => work(visitor, context)));
}
