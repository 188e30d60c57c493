// Starts Pyodide with Nightstand's packages, from a snapshot if this device has one.
import { attachFile, fetchedOnDemand } from "./files";
import type { Emscripten, FileSystem, Pyodide, PyProxy } from "./pyodide";
import { forgetSnapshots, savedSnapshot, saveSnapshot } from "./snapshots";

const SITE = new URL("../", location.href);
const RUNTIME = new URL(import.meta.env.VITE_RUNTIME, SITE);
/** By then the start is over. */
const FREE_AFTER_MS = 2000;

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
    fs.writeFile(placed(name), bytes.slice(at, at + size), { canOwn: true });
    at += size;
  }
  for (const [name, size] of index.art) {
    attachFile(fs, placed(`nightstand/static/${name}`), fetchedOnDemand(new URL(name, SITE), size));
  }
}

/** Mends what Emscripten and Pyodide leave undone before Python starts. */
function prepare(module: Emscripten, libraries: string[], heapBytes: number): void {
  const { instantiateWasm } = module;
  module.instantiateWasm = (imports, done) => {
    // SQLite calls `fdatasync` at each commit, and it would do nothing.
    imports.env.__syscall_fdatasync = (descriptor: number) =>
      -(module.FS.getStream(descriptor).stream_ops.fsync?.() ?? 0);
    module.onRuntimeInitialized = () => {
      // Loaded first, they get the same addresses at every start, as a snapshot needs.
      for (const path of libraries) module.loadDynamicLibrary(path, { nodelete: true }, {});
      // A snapshot is copied into the heap, which must be as large.
      if (heapBytes > module.HEAP8.length) imports.env.emscripten_resize_heap(heapBytes);
    };
    return instantiateWasm(imports, done);
  };
}

/** An idle worker seldom collects its garbage, so a large buffer is posted away. */
function free(buffer: ArrayBufferLike | undefined): void {
  if (!buffer) return;
  setTimeout(() => {
    const { port1, port2 } = new MessageChannel();
    port1.postMessage(null, [buffer]);
    port1.close();
    port2.close();
  }, FREE_AFTER_MS);
}

async function load(bundle: Bundle, snapshot?: ArrayBuffer): Promise<Pyodide> {
  const [{ loadPyodide }, { default: createModule }, lock] = await Promise.all([
    import(/* @vite-ignore */ `${RUNTIME}pyodide.js`),
    import(/* @vite-ignore */ `${RUNTIME}pyodide.asm.js`),
    fetch(`${RUNTIME}pyodide-lock.json`).then((response) => response.json()),
  ]);
  const { folder, libraries } = bundle.index;
  const pyodide = await loadPyodide({
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
    indexURL: RUNTIME.href,
    packageBaseUrl: RUNTIME.href,
    lockFileContents: lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stderr: console.error,
    fsInit: async (fs: FileSystem) => unpack(fs, bundle),
    createPyodideModule(module: Emscripten) {
      const paths = libraries.map((name) => `${folder}/${name}`);
      prepare(module, paths, snapshot?.byteLength ?? 0);
      return createModule(module);
    },
  });
  free(snapshot);
  free(bundle.bytes.buffer);
  return pyodide;
}

export interface Python {
  fs: FileSystem;
  /** The module that was asked for. */
  entry: PyProxy;
}

async function keepSnapshot(pyodide: Pyodide, module: string): Promise<void> {
  try {
    // Pyodide takes no snapshot while it lists a package as loaded.
    for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
    const memory = pyodide.makeMemorySnapshot();
    await saveSnapshot(RUNTIME, module, memory);
    free(memory.buffer);
  } catch (error) {
    console.error("The next start will be a slow one.", error);
  }
}

function started(pyodide: Pyodide, module: string): Python {
  pyodide.pyimport("nightstand.pocket.memory").drop_loaded_files();
  return { fs: pyodide.FS, entry: pyodide.pyimport(module) };
}

/**
 * `module` has a `warm_up`, after which its snapshot is taken. `report` hears what share of the
 * start is done.
 */
export async function startPython(
  module: string,
  report: (share: number) => void = () => {},
): Promise<Python> {
  const [snapshot, bundle] = await Promise.all([savedSnapshot(RUNTIME, module), fetchBundle()]);
  report(0.2);
  if (snapshot) {
    try {
      return started(await load(bundle, snapshot), module);
    } catch (error) {
      console.error("Starting without the snapshot.", error);
      await forgetSnapshots();
    }
  }
  const pyodide = await load(snapshot ? await fetchBundle() : bundle);
  report(0.4);
  pyodide.runPython(`import ${module}`);
  report(0.6);
  pyodide.runPython(`${module}.warm_up()`);
  report(0.9);
  await keepSnapshot(pyodide, module);
  return started(pyodide, module);
}
