// Starts Pyodide with Nightstand's packages, from a snapshot if this device has one.
import { attachFile, fetchedOnDemand } from "./files";
import type { Emscripten, FileSystem, Pyodide, PyProxy } from "./pyodide";
import { forgetSnapshot, savedSnapshot, saveSnapshot } from "./snapshots";

const SITE = new URL("../", location.href);
const RUNTIME = new URL(import.meta.env.VITE_RUNTIME, SITE);
const ENTRY = "nightstand.pocket.entry";

/** The head of the bundle that `tools.site` writes. The bytes of `files` follow it, in order. */
interface Index {
  folder: string;
  files: [path: string, size: number][];
  /** Files that Python finds in `nightstand/static/`, and the site has at the same path. */
  art: [path: string, size: number][];
  /** The compiled modules that are imported before a snapshot is taken. */
  libraries: string[];
}

interface Bundle {
  index: Index;
  bytes: Uint8Array;
}

async function fetchBundle(): Promise<Bundle> {
  const response = await fetch(new URL("packages.bin", RUNTIME));
  if (!response.ok || !response.body) throw new Error("Python's packages are missing");
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  const end = bytes.indexOf("\n".charCodeAt(0));
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { index, bytes: bytes.subarray(end + 1) };
}

function unpack(fs: FileSystem, { index, bytes }: Bundle): void {
  const made = new Set<string>();
  function placed(name: string): string {
    const path = `${index.folder}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) fs.mkdirTree(folder);
    made.add(folder);
    return path;
  }
  let at = 0;
  for (const [name, size] of index.files) {
    fs.writeFile(placed(name), bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
  for (const [name, size] of index.art) {
    attachFile(fs, placed(`nightstand/static/${name}`), fetchedOnDemand(new URL(name, SITE), size));
  }
}

/** Emscripten's `fdatasync`, which SQLite calls at each commit, would do nothing. */
function passOnDataSyncs(module: Emscripten): void {
  const { instantiateWasm } = module;
  module.instantiateWasm = (imports, done) => {
    imports.env.__syscall_fdatasync = (descriptor: number) =>
      -(module.FS.getStream(descriptor).stream_ops.fsync?.() ?? 0);
    return instantiateWasm(imports, done);
  };
}

async function load(bundle: Promise<Bundle>, options: object): Promise<Pyodide> {
  const [{ loadPyodide }, { default: createModule }, lock] = await Promise.all([
    import(/* @vite-ignore */ `${RUNTIME}pyodide.js`),
    import(/* @vite-ignore */ `${RUNTIME}pyodide.asm.js`),
    fetch(`${RUNTIME}pyodide-lock.json`).then((response) => response.json()),
  ]);
  let libraries: string[] = [];
  return loadPyodide({
    ...options,
    indexURL: RUNTIME.href,
    packageBaseUrl: RUNTIME.href,
    lockFileContents: lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stderr: console.error,
    async fsInit(fs: FileSystem) {
      const { index } = await bundle;
      unpack(fs, await bundle);
      libraries = index.libraries.map((name) => `${index.folder}/${name}`);
    },
    createPyodideModule(module: Emscripten) {
      passOnDataSyncs(module);
      // Loaded before Python starts, they get the same addresses at every start, as a snapshot needs.
      module.onRuntimeInitialized = () => {
        for (const path of libraries) module.loadDynamicLibrary(path, { nodelete: true }, {});
      };
      return createModule(module);
    },
  });
}

export interface Python {
  fs: FileSystem;
  /** The module `nightstand.pocket.entry`. */
  entry: PyProxy;
}

/** `report` hears what share of the start is done. */
export async function startPython(report: (share: number) => void = () => {}): Promise<Python> {
  const bundle = fetchBundle();
  const [snapshot] = await Promise.all([savedSnapshot(RUNTIME), bundle]);
  report(0.2);
  if (snapshot) {
    try {
      const pyodide = await load(bundle, { _loadSnapshot: snapshot });
      return { fs: pyodide.FS, entry: pyodide.pyimport(ENTRY) };
    } catch (error) {
      console.warn("Starting without the snapshot.", error);
      await forgetSnapshot();
    }
  }
  const pyodide = await load(bundle, { _makeSnapshot: true });
  report(0.45);
  pyodide.runPython(`import ${ENTRY}`);
  report(0.7);
  pyodide.runPython(`${ENTRY}.warm_up()`);
  report(0.9);
  await saveSnapshot(RUNTIME, pyodide.makeMemorySnapshot());
  return { fs: pyodide.FS, entry: pyodide.pyimport(ENTRY) };
}
