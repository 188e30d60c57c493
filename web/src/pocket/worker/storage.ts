// SQLite's files, in the origin private file system. A commit returns once they are flushed.
import type { Saving } from "../messages";
import { attachFile, type Contents } from "./files";
import type { FileNode, FileSystem } from "./pyodide";

const FOLDER = "/device";
const NAME = "nightstand.db";
const FILES = [NAME, `${NAME}-wal`, `${NAME}-journal`];
const RELEASE_TRIES = 100;
const RELEASE_WAIT_MS = 50;

export const DATABASE = `${FOLDER}/${NAME}`;

/** Another worker still has the database. */
export class InUse extends Error {}

type Handles = Map<string, Contents>;

/** A handle is exclusive, and that of a worker which was just ended takes a moment to be freed. */
async function openHandle(folder: FileSystemDirectoryHandle, name: string): Promise<Contents> {
  const file = await folder.getFileHandle(name, { create: true });
  for (let tries = 0; tries < RELEASE_TRIES; tries++) {
    try {
      return await (
        file as unknown as { createSyncAccessHandle(): Contents }
      ).createSyncAccessHandle();
    } catch (error) {
      // Safari has its own name for it.
      if (!/^(NoModificationAllowed|InvalidState)Error$/.test((error as Error).name)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS));
    }
  }
  throw new InUse();
}

/** Null if the browser lets the app store nothing. */
export async function openStorage(): Promise<Handles | null> {
  try {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("nightstand", { create: true });
    const handles: Handles = new Map();
    for (const name of FILES) handles.set(name, await openHandle(folder, name));
    return handles;
  } catch (error) {
    if (error instanceof InUse) throw error;
    return null;
  }
}

/** Tells when a write finds no room. */
function watched(file: Contents, report: (saving: Saving) => void): Contents {
  return {
    getSize: () => file.getSize(),
    read: (into, where) => file.read(into, where),
    truncate: (size) => file.truncate(size),
    flush: () => file.flush(),
    write(from, where) {
      try {
        // Some browsers report a full device by a count that is short, or is an error's number.
        if (file.write(from, where) === from.byteLength) return from.byteLength;
        throw new DOMException("The device is full", "QuotaExceededError");
      } catch (error) {
        report("full");
        throw error;
      }
    },
  };
}

/** Puts the files at `DATABASE`. With no handles they are in memory, and go when the tab does. */
export function mountStorage(
  fs: FileSystem,
  handles: Handles | null,
  report: (saving: Saving) => void,
): void {
  fs.mkdirTree(FOLDER);
  if (!handles) {
    report("blocked");
    return;
  }
  const nodes = new Map<string, FileNode>();
  for (const [name, file] of handles) {
    nodes.set(name, attachFile(fs, `${FOLDER}/${name}`, watched(file, report)));
  }
  // A handle cannot be opened without waiting, so a deleted file is only emptied. To SQLite, an
  // empty journal is none.
  const { node: folder } = fs.lookupPath(FOLDER);
  const { lookup, unlink } = folder.node_ops;
  folder.node_ops = {
    ...folder.node_ops,
    lookup: (parent: FileNode, name: string) => nodes.get(name) ?? lookup(parent, name),
    unlink(parent: FileNode, name: string) {
      const node = nodes.get(name);
      if (node) node.node_ops.setattr(node, { size: 0 });
      else unlink(parent, name);
    },
  };
}
