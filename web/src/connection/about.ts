import { Observable } from "../observable";
import type { About } from "../schemas/tables";
import { requestJson } from "./request";
import { recall, remember } from "./storage";

let loaded: About;

/** The server's address that links and QR codes carry. */
export const sharedAddress = new Observable("");

export async function loadAbout(): Promise<About> {
  loaded = await requestJson<About>("_page/about");
  const chosen = recall<string>("address", "");
  sharedAddress.set(loaded.other_addresses.includes(chosen) ? chosen : loaded.address);
  return loaded;
}

/** Makes links carry this address, for as long as the server has it. */
export function chooseAddress(address: string): void {
  remember("address", address);
  sharedAddress.set(address);
}

/** What the server says of itself. It is loaded before anything is drawn. */
export function about(): About {
  return loaded;
}

/** The address at which another device opens a route such as `t/ABCD`. */
export function shareLink(route: string): string {
  return `${sharedAddress.value}#/${route}`;
}
