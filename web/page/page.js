import { Address } from "./address.js";
import { Controls } from "./controls.js";
import { showEnd } from "./cover.js";
import { Events } from "./events.js";
import { Fingers } from "./fingers.js";
import { readGamepads } from "./gamepads.js";
import { dataFolderName, homeFolder } from "./home.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";

/** All that the program knows of the page. engine/platform/web uses it by these names. */
export class Page {
    programFolder = "/program";
    dataFolder = `${homeFolder}/${dataFolderName}`;
    /** The game's own folder within that. The program sets it. */
    chosenDataFolder = this.dataFolder;
    canSuspend = "Suspending" in WebAssembly;
    /** The program sets it before it leaves `main`, to have each frame called instead. */
    repeatsFrames = false;
    /** The last line that it wrote to standard error. */
    lastComplaint = "";

    events = new Events();
    screen = new Screen(this.events);
    controls = new Controls(this.events);
    keyboard = new Keyboard(this.events);
    mouse = new Mouse(this.screen.canvas, this.events, () => this.keyboard.tap("Escape"));
    fingers = new Fingers(this.screen.canvas, this.events, this.mouse);
    address = new Address();
    sound = new Sound();
    gamepads = readGamepads;
    fail = showEnd;

    /**
     * @param {number} patience As for `Screen.nextFrame`.
     * @returns {Promise<void>}
     */
    nextFrame(patience) {
        this.sound.update();
        return this.screen.nextFrame(patience);
    }
}
