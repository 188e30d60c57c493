// The page's side of the service worker: the first download, updates, and uploads' addresses.
import type { FromServiceWorker, ToServiceWorker } from "./messages";
import { pocket, update } from "./state";
import type { WorkerTransport } from "./transport";

const SCRIPT = "service-worker.js";
/** A reload at a table is no new start. */
const AT_A_TABLE = "#/t/";
/** The old version starts if an update is slower than this to take over. */
const TAKE_OVER_MS = 3000;

function tell(worker: ServiceWorker, message: ToServiceWorker): void {
  worker.postMessage(message);
}

/**
 * Loads the page again when a service worker takes charge of it, and resolves if that is slow.
 * A late change reloads too, since the old version's files go with it.
 */
function reloadWhenTakenOver(): Promise<void> {
  return new Promise((resolve) => {
    const slow = setTimeout(resolve, TAKE_OVER_MS);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      clearTimeout(slow);
      location.reload();
    });
  });
}

function installed(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The download failed"));
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

function listen(transport: WorkerTransport): void {
  navigator.serviceWorker.onmessage = async ({ data, ports }: MessageEvent<FromServiceWorker>) => {
    if (data.type === "request") {
      const { path, headers } = data;
      ports[0]?.postMessage(await transport.ask({ method: "GET", path, headers, body: "" }));
    } else if (pocket.value.downloaded < 1) {
      update({ downloaded: data.share });
    }
  };
}

/**
 * Resolves once Python may start: its files are on the device, or cannot be kept there.
 * If an update has been waiting for this start, the page loads again instead.
 */
export async function goOffline(transport: WorkerTransport): Promise<void> {
  try {
    listen(transport);
    const found = await navigator.serviceWorker.getRegistration();
    const ours = found?.scope === new URL(".", location.href).href ? found : undefined;
    if (ours?.active) {
      const { active } = ours;
      const waiting = location.hash.startsWith(AT_A_TABLE) ? null : ours.waiting;
      if (waiting || !navigator.serviceWorker.controller) {
        // After a hard reload the page came from the network, and may be of another version.
        tell(waiting ?? active, waiting ? "take-over" : "claim");
        await reloadWhenTakenOver();
      }
      ours.update().catch(() => {});
      return;
    }
    update({ downloaded: 0 });
    const made = await navigator.serviceWorker.register(SCRIPT);
    const worker = made.installing ?? made.waiting ?? made.active;
    if (worker) await installed(worker);
  } catch {
    update({ needsNetwork: true });
  } finally {
    update({ downloaded: 1 });
  }
}
