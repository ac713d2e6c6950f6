// What Emscripten makes of ../CMakeLists.txt: the C API's functions, whose pointers are places in HEAPU8.
export interface Runtime {
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
  _hearken_version(): number;
  _hearken_last_error(): number;
  _hearken_string_free(text: number): void;
  _hearken_lexicon_english(): number;
  _hearken_lexicon_free(lexicon: number): void;
  _hearken_server_new(lexicon: number, bytes: number, depth: number, sessions: number): number;
  _hearken_server_free(server: number): void;
  _hearken_server_answer(server: number, request: number): number;
}

export default function instantiate(options: { wasmBinary: BufferSource }): Promise<Runtime>;
