// What Emscripten makes of this folder. vite.config.js says where the build leaves it.
declare module "built/engine.js" {
  export interface Files {
    mkdir(folder: string): void;
    readdir(folder: string): string[];
    readFile(file: string, options: { encoding: "utf8" }): string;
    writeFile(file: string, text: string): void;
    unlink(file: string): void;
  }

  interface Runtime extends Record<`_${string}`, (...values: number[]) => number> {
    FS: Files;
    UTF8ToString(pointer: number): string;
    stringToNewUTF8(text: string): number;
  }

  export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<Runtime>;
}
