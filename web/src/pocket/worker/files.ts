// Files of Python's file system whose bytes lie elsewhere: in the device's storage, or at an address.
import type { FileNode, FileSystem } from "./pyodide";

/** The shape of the origin private file system's `FileSystemSyncAccessHandle`. */
export interface Contents {
  getSize(): number;
  read(into: ArrayBufferView, where: { at: number }): number;
  write(from: ArrayBufferView, where: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
}

const EIO = 29;
const ENOSPC = 51;
const SEEK_CUR = 1;
const SEEK_END = 2;

/** Creates a file that reads and writes `contents`. */
export function attachFile(fs: FileSystem, path: string, contents: Contents): FileNode {
  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw new fs.ErrnoError((error as Error).name === "QuotaExceededError" ? ENOSPC : EIO);
    }
  }
  const size = () => guarded(() => contents.getSize());
  const node = fs.create(path);
  const { getattr } = node.node_ops;
  node.node_ops = {
    getattr: () => ({ ...getattr(node), size: size() }),
    setattr(_: FileNode, change: { size?: number }) {
      guarded(() => change.size === undefined || contents.truncate(change.size));
    },
  };
  node.stream_ops = {
    read: (_: unknown, heap: Int8Array, start: number, length: number, at: number) =>
      guarded(() => contents.read(heap.subarray(start, start + length), { at })),
    write: (_: unknown, heap: Int8Array, start: number, length: number, at: number) =>
      guarded(() => contents.write(heap.subarray(start, start + length), { at })),
    llseek: (stream: { position: number }, offset: number, whence: number) =>
      offset + (whence === SEEK_CUR ? stream.position : whence === SEEK_END ? size() : 0),
    fsync() {
      try {
        contents.flush();
        return 0;
      } catch {
        return EIO;
      }
    },
  };
  return node;
}

/** A built file that is fetched only if Python reads it. The service worker has it at hand. */
export function fetchedOnDemand(url: URL, size: number): Contents {
  const refuse = () => {
    throw new Error(`${url} cannot be written`);
  };
  return {
    getSize: () => size,
    read(into, { at }) {
      if (at >= size) return 0;
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.responseType = "arraybuffer";
      request.send();
      if (request.status !== 200) throw new Error(`${url} is missing`);
      const part = new Uint8Array(request.response).subarray(at, at + into.byteLength);
      new Uint8Array(into.buffer, into.byteOffset).set(part);
      return part.length;
    },
    write: refuse,
    truncate: refuse,
    flush() {},
  };
}
