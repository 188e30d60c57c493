// Keeps one whole release on the device. Each file is checked against its hash and stored under it,
// so an update fetches only what changed, and one that is broken or cut short replaces nothing.
import type { Answer, FromServiceWorker, ToServiceWorker } from "./messages";

/** `tools.site` writes this above the script: each file's SHA-256 in base 64, and its size. */
declare const RELEASE: Record<string, [hash: string, size: number]>;

interface Client {
  postMessage(message: FromServiceWorker, transfer?: Transferable[]): void;
}

interface WorkerEvent {
  data: ToServiceWorker;
  request: Request;
  clientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string; installing: object | null };
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<Client | undefined>;
    matchAll(options?: object): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const SITE = worker.registration.scope;
const CACHE = `nightstand-files ${SITE}`;
const FILES = new Map(Object.entries(RELEASE));
const AT_ONCE = 6;

function keyOf(hash: string): string {
  return `${SITE}sha256/${encodeURIComponent(hash)}`;
}

async function download(path: string, hash: string): Promise<Response> {
  const response = await fetch(SITE + path, { cache: "no-cache", integrity: `sha256-${hash}` });
  if (!response.ok) throw new Error(`${path} is missing`);
  // Not every host knows WebAssembly's type, without which it is not compiled.
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("Content-Type");
  return new Response(await response.blob(), { headers: type ? { "Content-Type": type } : {} });
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const queue = [...FILES].filter(([, [hash]]) => !held.has(keyOf(hash)));
  const total = queue.reduce((sum, [, [, size]]) => sum + size, 1);
  let done = 0;
  async function work(): Promise<void> {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const [path, [hash, size]] = file;
      await cache.put(keyOf(hash), await download(path, hash));
      done += size;
      for (const page of pages) page.postMessage({ type: "downloaded", share: done / total });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...FILES.values()].map(([hash]) => keyOf(hash)));
  const stale = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  // The files of a still newer release look stale too. It will clear up in its turn.
  if (!worker.registration.installing) await Promise.all(stale.map((key) => cache.delete(key)));
  await worker.clients.claim();
}

async function builtFile(path: string, hash: string): Promise<Response> {
  const kept = await caches.match(keyOf(hash), { cacheName: CACHE });
  if (kept) return kept;
  const fetched = await download(path, hash);
  const cache = await caches.open(CACHE);
  await cache.put(keyOf(hash), fetched.clone()).catch(() => {});
  return fetched;
}

/** An element's `src` under `_page/` is an upload, which the page's Python has. */
async function upload(path: string, { clientId, request }: WorkerEvent): Promise<Response> {
  const page = await worker.clients.get(clientId);
  if (!page) return Response.error();
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ type: "request", path, headers: [...request.headers] }, [port2]);
  const { status, headers, body } = await new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  port1.close();
  return status ? new Response(body, { status, headers }) : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : worker.clients.claim()),
);
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const address = url.slice(SITE.length).replace(/#.*/, "");
  const path = address.replace(/\?.*/, "") || "index.html";
  const [hash] = FILES.get(path) ?? [];
  if (hash) event.respondWith(builtFile(path, hash));
  else if (path.startsWith("_page/")) event.respondWith(upload(address, event));
});
