// Starts the compiled program, and keeps it going.

/**
 * @param {string} version
 * @param {Uint8Array<ArrayBuffer> | undefined} code
 * @param {import("./page.js").Page} page
 * @returns {Promise<Runtime>}
 */
export async function loadProgram(version, code, page) {
    /** @type {{default: (options: object) => Promise<Runtime>}} */
    const { default: createRuntime } = await import(`./runtime.js?${version}`);
    const compiled = await WebAssembly.compile(code ?? new Uint8Array());
    /** @type {Runtime} */
    const runtime = await new Promise((resolve, reject) =>
        createRuntime({
            page,
            printErr: (/** @type {string} */ line) => console.warn((page.lastComplaint = line)),
            /** @type {(imports: {env: WebAssembly.ModuleImports}, receive: (instance: WebAssembly.Instance) => void) => void} */
            instantiateWasm: (imports, receive) => {
                if (page.canSuspend)
                    imports.env["antipode_suspend"] = new WebAssembly.Suspending(page.nextFrame.bind(page));
                WebAssembly.instantiate(compiled, imports).then(receive, reject);
            },
        }).then(resolve, reject),
    );

    const { AL, GL } = runtime;
    page.sound.contexts = () => Object.values(AL.contexts).map((context) => context.audioCtx);
    page.screen.onLoss = () => {
        for (const objects of [GL.buffers, GL.framebuffers, GL.programs, GL.renderbuffers, GL.textures, GL.vaos])
            objects.fill(null);
    };
    return runtime;
}

/**
 * @param {Runtime} runtime
 * @param {import("./page.js").Page} page
 * @param {string[]} words The program's name, and then its arguments.
 * @returns {Promise<number>} Its exit status.
 */
export async function runProgram(runtime, page, words) {
    const pointers = [...words.map((word) => runtime.stringToNewUTF8(word)), 0];
    const argv = runtime._malloc(4 * pointers.length);
    runtime.HEAPU32.set(pointers, argv / 4);
    try {
        return await (page.canSuspend ? WebAssembly.promising(runtime._main) : runtime._main)(words.length, argv);
    } catch (error) {
        if (error instanceof WebAssembly.Exception)
            throw new Error(runtime.getExceptionMessage(error).at(-1), { cause: error });
        if (error instanceof Object && "status" in error) return Number(error.status); // it called `exit`
        if (!page.repeatsFrames) throw error;
    }
    do await page.nextFrame(0);
    while (runtime._antipode_next_frame());
    return 0;
}
