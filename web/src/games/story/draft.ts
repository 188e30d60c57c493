// Half-typed words, kept on this device so that they outlast Back and a reload.
import { useState } from "preact/hooks";
import { recall, remember } from "../../connection/storage";
import type { Story } from "./table";

const KEY = "story-drafts";
/** Drafts that were never sent make way for newer ones. */
const MOST_KEPT = 12;

type Kept = [id: string, text: string];

function kept(): Kept[] {
  return recall<Kept[]>(KEY, []).filter((one) => Array.isArray(one) && typeof one[1] === "string");
}

function read(id: string): string {
  return kept().find(([other]) => other === id)?.[1] ?? "";
}

function write(id: string, text: string): void {
  const drafts = kept().filter(([other]) => other !== id);
  if (text) drafts.push([id, text]);
  remember(KEY, drafts.length ? drafts.slice(-MOST_KEPT) : null);
}

interface Draft {
  text: string;
  setText(text: string): void;
  /** Empties the field at once, but forgets the words only when the move has landed. */
  submit(send: (text: string) => Promise<boolean>): Promise<boolean>;
}

/** The text of one field, for this seat in this round. `about` says what it is typed for. */
export function useDraft({ snapshot }: Story, about: string): Draft {
  const id = [snapshot.code, snapshot.round, snapshot.seat, about].join(" ");
  const [typed, setTyped] = useState<Kept>(() => [id, read(id)]);
  const text = typed[0] === id ? typed[1] : read(id);
  return {
    text,
    setText(next) {
      write(id, next);
      setTyped([id, next]);
    },
    async submit(send) {
      setTyped([id, ""]);
      const landed = await send(text.trim());
      if (!landed) setTyped((since) => (since[1] ? since : [id, text]));
      else if (read(id) === text) write(id, "");
      return landed;
    },
  };
}
