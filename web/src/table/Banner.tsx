import { Hourglass, WifiOff } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../connection/table";
import { announce } from "../ui";
import { useOnTop } from "../ui/toast";
import { t } from "../words";

/** A socket that comes straight back is not worth a word. */
const GRACE_MS = 700;
const FIRST_GRACE_MS = 3000;

/** That of a table's connection, or of a tournament's. */
type State = Pick<TableState, "online" | "delay"> & { snapshots: unknown[] };

function troubleOf({ online, delay }: State): string {
  if (delay) return online ? t("table-delayed", { cause: delay.message }) : delay.message;
  return online ? "" : t("table-offline");
}

/** Says that the connection or the server's storage is away. It takes no taps. */
export function Banner({ state }: { state: State }) {
  const trouble = troubleOf(state);
  const grace = state.snapshots.length ? GRACE_MS : FIRST_GRACE_MS;
  const [shown, setShown] = useState("");
  const layer = useRef<HTMLDivElement>(null);
  useOnTop(layer, shown);
  useEffect(() => {
    if (trouble === shown) return;
    const show = () => {
      setShown(trouble);
      announce(trouble || t("table-online"));
    };
    const timer = setTimeout(show, trouble ? grace : 0);
    return () => clearTimeout(timer);
    // The timer may fire just as the trouble ends, so what is shown is checked again too.
  }, [trouble, shown]);
  return (
    <div ref={layer} class="toasts" popover="manual" aria-hidden="true">
      {shown && (
        <p class="toast banner">
          {state.online ? <Hourglass /> : <WifiOff />}
          <span>{shown}</span>
        </p>
      )}
    </div>
  );
}
