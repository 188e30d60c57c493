// One tab has the database. A tab that opens later asks for it, and the earlier one gives way.

const NAME = "nightstand-database";
/** A tab that the system has frozen cannot answer. */
const PATIENCE_MS = 3000;

interface Turn {
  /** Another tab has not let go yet. */
  onKeptWaiting(): void;
  /** This tab must stop using the database before it returns. */
  onDisplaced(): void;
}

/** Resolves once no other tab uses the database. */
export function takeDatabase({ onKeptWaiting, onDisplaced }: Turn): Promise<void> {
  return new Promise((resolve) => {
    const waiting = setTimeout(onKeptWaiting, PATIENCE_MS);
    const begin = () => {
      clearTimeout(waiting);
      resolve();
    };
    async function hold(): Promise<void> {
      const channel = new BroadcastChannel(NAME);
      const asked = new Promise((heard) => channel.addEventListener("message", heard));
      const holding = navigator.locks.request(NAME, async () => {
        begin();
        await asked;
        onDisplaced();
      });
      channel.postMessage("wanted");
      await holding;
      channel.close();
    }
    // Where locks are forbidden so is storage, and there is nothing to share.
    hold().catch(begin);
  });
}
