// Python's memory after its imports, saved on the device so that later starts skip them.

const CACHE = `nightstand-snapshot ${new URL("../", location.href)}`;

/** A snapshot fits one build. It also depends on what the browser's WebAssembly can do. */
function keyOf(runtime: URL): URL {
  return new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, runtime);
}

export async function savedSnapshot(runtime: URL): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(keyOf(runtime), { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function forgetSnapshot(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {
    // Where there is no cache, there is no snapshot either.
  }
}

/** Replaces any other. It is left out where it would take room that games may need. */
export async function saveSnapshot(runtime: URL, memory: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    await forgetSnapshot();
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < 3 * memory.length) return;
    await (await caches.open(CACHE)).put(keyOf(runtime), new Response(memory));
  } catch {
    // The next start is a slow one.
  }
}
