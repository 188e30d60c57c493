// Puts a worker where the server would be. It runs before the page's own `main`.
import "../ui/theme.css";
import { render } from "preact";
import { setTransport } from "../connection/transport";
import { goOffline } from "./offline";
import { Status } from "./Status";
import { pocket, update } from "./state";
import { takeDatabase } from "./tabs";
import { WorkerTransport } from "./transport";

const NEEDED = ["WebAssembly", "Worker", "DecompressionStream", "OffscreenCanvas"];

async function askToPersist(): Promise<void> {
  const promised = await navigator.storage?.persist?.().catch(() => false);
  update({ unpromised: !promised });
}

async function start(transport: WorkerTransport): Promise<void> {
  let displaced = false;
  await takeDatabase({
    onKeptWaiting: () => update({ failure: { code: "in-use" } }),
    onDisplaced() {
      displaced = true;
      transport.stop({ code: "displaced" });
    },
  });
  if (displaced) return;
  update({ failure: undefined });
  await goOffline(transport);
  if (displaced) return;
  transport.start();
  const stop = pocket.subscribe(({ ready }) => {
    if (!ready) return;
    stop();
    void askToPersist();
  });
}

const transport = new WorkerTransport();
setTransport(transport);
// Unless this mark is set, `unsupported.js` shows its message in place of the page.
if (isSecureContext && NEEDED.every((name) => name in self)) {
  const marks = document.documentElement.dataset;
  marks.pocket = "starting";
  pocket.subscribe(({ ready, failure }) => {
    marks.pocket = failure ? "stopped" : ready ? "ready" : "starting";
  });
  render(<Status />, document.body.appendChild(document.createElement("aside")));
  void start(transport);
}
