// Python's memory after its imports, saved on the device so that later starts skip them.

const CACHE = `nightstand-snapshot ${new URL("../", location.href)}`;

/** A snapshot fits one build. It also depends on what the browser's WebAssembly can do. */
function prefixOf(runtime: URL): string {
  return `${runtime}snapshots/${encodeURIComponent(navigator.userAgent)}/`;
}

export async function savedSnapshot(runtime: URL, name: string): Promise<ArrayBuffer | undefined> {
  try {
    const saved = await caches.match(prefixOf(runtime) + name, { cacheName: CACHE });
    return await saved?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function forgetSnapshots(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where there is no cache, there is no snapshot either.
  }
}

/** Drops those of other builds. It is left out where it would take room that games may need. */
export async function saveSnapshot(
  runtime: URL,
  name: string,
  memory: Uint8Array<ArrayBuffer>,
): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    for (const key of await cache.keys()) {
      if (!key.url.startsWith(prefixOf(runtime))) await cache.delete(key);
    }
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < 3 * memory.length) return;
    await cache.put(prefixOf(runtime) + name, new Response(memory));
  } catch {
    // Storage is blocked or full, and the next start is a slow one.
  }
}
