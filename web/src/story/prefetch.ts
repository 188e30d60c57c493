import { useEffect } from "preact/hooks";
import type { TableLink } from "../game";
import type { Snapshot } from "../shapes/tables";

const AT_ONCE = 2;
// Holding an image keeps it in the browser's memory, ready for the moment that it is played.
const fetched = new Map<string, HTMLImageElement>();

function fetchPicture(url: string): Promise<unknown> | undefined {
  if (fetched.has(url)) return;
  const image = new Image();
  fetched.set(url, image);
  image.fetchPriority = "low";
  image.src = url;
  return new Promise((resolve) => {
    image.onload = resolve;
    image.onerror = () => resolve(fetched.delete(url));
  });
}

/** Fetches the whole deck, in the one order that the server gives for every deal. */
export function usePrefetch(table: TableLink, { code, extras }: Pick<Snapshot, "code" | "extras">) {
  useEffect(() => {
    let queue: string[] = [];
    let wanted = true;
    async function work() {
      for (let url = queue.shift(); url && wanted; url = queue.shift()) await fetchPicture(url);
    }
    async function start() {
      queue = await (await table.request(`_page/tables/${code}/story/pictures`)).json();
      for (let worker = 0; worker < AT_ONCE; worker++) work();
    }
    // Without the list, each picture still loads when it is first shown.
    start().catch(() => {});
    return () => {
      wanted = false;
    };
  }, [code, JSON.stringify(extras)]);
}
