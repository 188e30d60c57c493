import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PersonView } from "../../schemas/tables";
import { type Player, PlayerChips, speakAs, usePlayers } from "../../shelf/players";
import { Button, explain, TextField, useTask } from "../../ui";
import { t } from "../../words";
import { sameName } from "../people/people";

interface NameFormProps {
  label: string;
  submit: string;
  initial?: string;
  /** The other people at the table, whose names are not free. */
  others: PersonView[];
  /** What to say of a name that is not free, if not that it is at this table. */
  taken?(name: string): string;
  /** It is one thing among others, so it does not take the focus. */
  quiet?: boolean;
  /** Offers the shelf's players. One who is the device's `owner` sets its language too. */
  players?: "owner" | "guest";
  /** A refusal shows under the field. */
  onName(name: string): Promise<unknown>;
}

/** Asks who is sitting down: a tap for one of the shelf's players, or else a name. */
export function NameForm(props: NameFormProps) {
  const { label, submit, initial = "", others, taken, quiet, players, onName } = props;
  const isFree = (player: Player) => !others.some((other) => sameName(other.name, player.name));
  const free = usePlayers().filter((player) => players && isFree(player));
  const takesFocus = !quiet && !initial && !free.length;
  const [name, setName] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useTask();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) form.current?.querySelector("input")?.focus();
  }, []);

  async function send() {
    if (!name.trim()) return setError(t("join-name-empty"));
    const namesake = others.find((other) => sameName(other.name, name));
    if (namesake) {
      const remark = namesake.away ? "join-name-taken-away" : "join-name-taken";
      return setError(taken?.(namesake.name) ?? t(remark, { name: namesake.name }));
    }
    await onName(name.trim()).catch((refusal) => setError(explain(refusal)));
  }

  async function sitAs(player: Player) {
    if (players === "owner") await speakAs(player);
    await onName(player.name);
  }

  return (
    <>
      <PlayerChips
        label={t("players-sit-as")}
        players={free}
        onPick={(player) => run(() => sitAs(player))}
      />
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
          autofocus={takesFocus}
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
    </>
  );
}
