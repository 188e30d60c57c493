import { useEffect, useRef, useState } from "preact/hooks";
import { TextField, toast, toastError } from "../../ui";
import { t } from "../../words";
import { change } from "../api";

export const NAME_LENGTH = 40;

interface NameFieldProps {
  label: string;
  hideLabel?: boolean;
  value: string;
  /** The item's path on the shelf. Without one, it names the shelf itself. */
  path?: string;
}

interface Typed {
  name: string;
  /** The name that stood there when the typing began. */
  base: string;
}

/** Saves when it is left, when it goes from the screen, or on Enter. */
export function NameField({ value, path, ...labels }: NameFieldProps) {
  const [shown, show] = useState(value);
  const typed = useRef<Typed | null>(null);
  const stored = useRef(value);
  const saving = useRef(Promise.resolve());
  useEffect(() => {
    stored.current = value;
    if (!typed.current) show(value);
  }, [value]);

  async function save() {
    const sent = typed.current;
    if (!sent) return;
    const name = sent.name.trim();
    if (name && name !== sent.base) {
      const json = { name, base: sent.base };
      stored.current = await change<string>(path ? `${path}/name` : "name", {
        method: "PUT",
        json,
      });
      if (stored.current.endsWith(` / ${name}`)) toast(t("shop-name-both"));
    }
    if (typed.current === sent) {
      typed.current = null;
      show(stored.current);
    } else if (typed.current) typed.current.base = name || sent.base;
  }
  function failed(error: { code?: string; params?: { name?: string } }) {
    // Its owner has now been told the other name, so saving again replaces it.
    const other = error.code === "shelf-name-changed" && error.params?.name;
    if (other && typed.current) typed.current.base = other;
    toastError(error);
  }
  function finish() {
    saving.current = saving.current.then(save).catch(failed);
  }
  useEffect(() => finish, []);

  function type(name: string) {
    typed.current = { name, base: typed.current?.base ?? stored.current };
    show(name);
  }
  return (
    <TextField
      {...labels}
      value={shown}
      maxLength={NAME_LENGTH}
      onChange={type}
      onBlur={finish}
      onKeyDown={(event) => event.key === "Enter" && finish()}
    />
  );
}
