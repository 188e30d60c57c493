import { useState } from "preact/hooks";
import { TextField, toastError } from "../../ui";

export const NAME_LENGTH = 40;

interface NameFieldProps {
  label: string;
  hideLabel?: boolean;
  value: string;
  save(name: string): Promise<unknown>;
}

/** Saves when it is left, or on Enter. */
export function NameField({ value, save, ...labels }: NameFieldProps) {
  const [typed, setTyped] = useState<string>();
  function finish() {
    const name = typed?.trim();
    if (name && name !== value) save(name).catch(toastError);
    else setTyped(undefined);
  }
  return (
    <TextField
      {...labels}
      value={typed ?? value}
      maxLength={NAME_LENGTH}
      onChange={setTyped}
      onBlur={finish}
      onKeyDown={(event) => event.key === "Enter" && finish()}
    />
  );
}
