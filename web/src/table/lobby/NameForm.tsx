import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PersonView } from "../../schemas/tables";
import { Button, explain, TextField, useTask } from "../../ui";
import { t } from "../../words";
import { sameName } from "../people/people";

interface NameFormProps {
  label: string;
  submit: string;
  initial?: string;
  /** The other people at the table, whose names are not free. */
  others: PersonView[];
  /** It is one thing among others, so it does not take the focus. */
  quiet?: boolean;
  /** A refusal shows under the field. */
  onName(name: string): Promise<unknown>;
}

export function NameForm({ label, submit, initial = "", others, quiet, onName }: NameFormProps) {
  const [name, setName] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useTask();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (!quiet && !initial) form.current?.querySelector("input")?.focus();
  }, []);

  async function send() {
    if (!name.trim()) return setError(t("join-name-empty"));
    const namesake = others.find((other) => sameName(other.name, name));
    if (namesake) {
      const remark = namesake.away ? "join-name-taken-away" : "join-name-taken";
      return setError(t(remark, { name: namesake.name }));
    }
    await onName(name.trim()).catch((refusal) => setError(explain(refusal)));
  }

  return (
    <form
      ref={form}
      class="stack name-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(send);
      }}
    >
      <TextField
        label={label}
        value={name}
        error={error}
        autofocus={!quiet && !initial}
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
        onChange={(value) => {
          setName(value);
          setError(null);
        }}
      />
      <Button
        type="submit"
        kind={quiet ? "plain" : "primary"}
        size={quiet ? undefined : "large"}
        wide
        aria-busy={busy}
      >
        {submit}
      </Button>
    </form>
  );
}
