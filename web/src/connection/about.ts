import type { About } from "../shapes/tables";
import { requestJson } from "./request";

let loaded: About;

export async function loadAbout(): Promise<About> {
  loaded = await requestJson<About>("_page/about");
  return loaded;
}

/** What the server says of itself. It is loaded before anything is drawn. */
export function about(): About {
  return loaded;
}

/** The address at which another device opens a route such as `t/ABCD`. */
export function shareLink(route: string): string {
  return `${loaded.address}#/${route}`;
}
