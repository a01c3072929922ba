// The parts of Emscripten's runtime that the page uses, and of the browser that TypeScript does not know yet.

interface Runtime {
    _main(count: number, words: number): number;
    _malloc(bytes: number): number;
    _antipode_next_frame(): boolean;
    stringToNewUTF8(text: string): number;
    getExceptionMessage(exception: WebAssembly.Exception): string[];
    HEAPU32: Uint32Array;
    AL: { contexts: Record<number, { audioCtx: AudioContext }> };
    GL: Record<"buffers" | "framebuffers" | "programs" | "renderbuffers" | "textures" | "vaos", unknown[]>;
    FS: {
        chdir(path: string): void;
        close(stream: { isWrite: boolean }): void;
        isDir(mode: number): boolean;
        isFile(mode: number): boolean;
        lstat(path: string): { ino: number; mode: number; mtime: Date; size: number };
        mkdirTree(path: string): void;
        readdir(path: string): string[];
        readFile(path: string): Uint8Array<ArrayBuffer>;
        rename(from: string, to: string): void;
        unlink(path: string): void;
        writeFile(path: string, bytes: Uint8Array): void;
    };
}

declare namespace WebAssembly {
    class Exception {}
    const Suspending: new (wait: (patience: number) => Promise<void>) => ImportValue;
    function promising<Arguments extends unknown[], Result>(
        entry: (...values: Arguments) => Result,
    ): (...values: Arguments) => Promise<Result>;
}

interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
