// The little of Node that the example uses, so that checking its types needs no package from npm.
declare module 'node:child_process' {
  export function spawn(command: string, args: string[], options: { stdio: string[] }): {
    stdin: { write(text: string): void; end(): void };
    stdout: object;
    on(event: 'error', listener: (error: Error) => void): void;
  };
}

declare module 'node:process' {
  const process: { stdin: object; exit(status: number): never };
  export default process;
}

declare module 'node:readline' {
  export function createInterface(options: { input: object }): AsyncIterable<string>;
}
