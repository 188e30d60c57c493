import { useEffect } from "preact/hooks";
import { fetchFile } from "../../connection";
import type { TableLink } from "../../game";
import type { Snapshot } from "../../schemas/tables";

const AT_ONCE = 2;
const fetched = new Set<string>();

/** Reads a picture into the browser's cache. An `Image` would also hold all 110 in memory. */
async function fetchPicture(url: string): Promise<void> {
  if (fetched.has(url)) return;
  await (await fetchFile(url, { priority: "low" })).arrayBuffer();
  fetched.add(url);
}

/** Fetches the whole deck, in the one order that the server gives for every deal. */
export function usePrefetch(table: TableLink, { code, extras }: Pick<Snapshot, "code" | "extras">) {
  useEffect(() => {
    let wanted = true;
    async function work(queue: string[]) {
      for (let url = queue.shift(); url && wanted; url = queue.shift()) await fetchPicture(url);
    }
    async function fetchAll() {
      const queue = await (await table.request(`_page/tables/${code}/story/pictures`)).json();
      await Promise.all(Array.from({ length: AT_ONCE }, () => work(queue)));
    }
    // If this fails, each picture still loads when it is first shown.
    fetchAll().catch(() => {});
    return () => {
      wanted = false;
    };
  }, [code, JSON.stringify(extras)]);
}
