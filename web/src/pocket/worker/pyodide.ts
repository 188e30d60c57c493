// The parts of Pyodide and Emscripten that the app uses. Only `make site` installs their package.
// biome-ignore-all lint/suspicious/noExplicitAny: Python's objects and Emscripten's nodes have no types.

/** A Python object, which lives until it is destroyed. */
export type PyProxy = any;
export type FileNode = any;

export interface FileSystem {
  ErrnoError: new (errno: number) => Error;
  mkdirTree(path: string): void;
  create(path: string): FileNode;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  lookupPath(path: string): { node: FileNode };
  getStream(descriptor: number): { stream_ops: { fsync?(): number } };
}

export interface Emscripten {
  FS: FileSystem;
  loadDynamicLibrary(path: string, flags: object, scope: object): void;
  HEAP8: Int8Array;
  instantiateWasm(imports: { env: Record<string, any> }, done: unknown): unknown;
  onRuntimeInitialized?(): void;
}

export interface Pyodide {
  FS: FileSystem;
  loadedPackages: Record<string, string>;
  runPython(code: string): unknown;
  pyimport(module: string): PyProxy;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

/** A copy of Python's `bytes`. */
export function bytesOf(proxy: PyProxy): Uint8Array<ArrayBuffer> {
  return proxy.toJs();
}
