import { useEffect, useState } from "preact/hooks";
import { requestJson } from "../connection/request";
import { toastError } from "./toast";
import "./qr.css";

const QUIET_MODULES = 3;

/** A square as wide as its parent. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const [rows, setRows] = useState<ArrayLike<string | number>[]>([]);
  useEffect(() => {
    let wanted = true;
    requestJson<{ rows: typeof rows }>("_page/qr", { json: { text } }).then(
      (answer) => wanted && setRows(answer.rows),
      toastError,
    );
    return () => {
      wanted = false;
    };
  }, [text]);
  const modules = rows.flatMap((row, y) =>
    Array.from(row, (dark, x) => (Number(dark) ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_MODULES;
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`${-QUIET_MODULES} ${-QUIET_MODULES} ${side} ${side}`}
    >
      <path d={modules.join("")} />
    </svg>
  );
}
