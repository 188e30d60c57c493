// What can be done with the deck in the builder.
import {
  Copy,
  CopyPlus,
  Download,
  Ellipsis,
  Hand,
  Printer,
  Scale,
  Share2,
  Sparkles,
  Swords,
  Trash2,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer, playerName, recall, request } from "../../../connection";
import type { PageProps } from "../../../game";
import { go } from "../../../route";
import type { ShelfDeck } from "../../../schemas/shelf";
import { change, putOnTable } from "../../../shelf/api";
import { Findings, Remarks } from "../../../shelf/parts/Findings";
import { fileName } from "../../../shelf/parts/files";
import { Link } from "../../../shelf/parts/Link";
import { ask, Button, copyText, download, IconButton, LinkButton, Sheet } from "../../../ui";
import { t } from "../../../words";
import type { Faces } from "../cards";
import { Balance } from "./Balance";
import { nameOf, sizeOf, startDeck } from "./deck";
import { Improve } from "./Improve";
import { Sample } from "./Sample";
import { Strength, useStrength } from "./Strength";
import type { Draft, Saver } from "./saving";

const SETTLED_MS = 1500;

function playBot({ text, set, needs_set }: ShelfDeck, start: PageProps["start"]): Promise<void> {
  return start("duel", {
    seats: [{ name: playerName(), kit: text }, { bot: "normal" }],
    async prepare(code, token) {
      if (needs_set) await putOnTable((path, init) => request(path, { ...init, token }), code, set);
    },
  });
}

interface TrialsProps {
  draft: Draft;
  saver: Saver;
  faces: Faces;
  start: PageProps["start"];
}

/** The deck's strength in a word, once it is legal. */
export function Rating({ draft: { saved } }: { draft: Draft }) {
  const legal = saved.problems.length === 0;
  const { value, error } = useStrength(saved, legal, SETTLED_MS);
  const word = value?.strength;
  const waiting = error ? "strength-unknown" : legal ? "strength-measuring" : "strength-not-yet";
  return (
    <p class="shop-rating">
      <Strength word={word} />
      <small class="soft">{t(word ? `strength-${word}.about` : waiting)}</small>
    </p>
  );
}

export function Trials({ draft: { deck, saved, waiting }, saver, faces, start }: TrialsProps) {
  const [open, setOpen] = useState<"sample" | "balance" | "improve" | null>(null);
  const close = () => setOpen(null);
  const unfit = waiting || saved.problems.length > 0;
  return (
    <div class="shop-trials">
      <Button icon={Swords} disabled={unfit} onClick={() => playBot(saved, start)}>
        {t("shop-test-bot")}
      </Button>
      <Button
        size="small"
        icon={Hand}
        disabled={!sizeOf(deck.cards) || saved.gone.length > 0}
        onClick={() => setOpen("sample")}
      >
        {t("shop-sample")}
      </Button>
      <Button size="small" icon={Scale} disabled={unfit} onClick={() => setOpen("balance")}>
        {t("shop-balance")}
      </Button>
      <Button size="small" icon={Sparkles} disabled={unfit} onClick={() => setOpen("improve")}>
        {t("improve")}
      </Button>
      {open === "improve" && <Improve saver={saver} faces={faces} onClose={close} />}
      {open === "sample" && <Sample deck={deck} faces={faces} onClose={close} />}
      {open === "balance" && <Balance deck={deck} onClose={close} />}
    </div>
  );
}

async function remove(saver: Saver): Promise<void> {
  const { deck } = saver.draft.value;
  const title = t("shop-delete-title", { name: nameOf(deck) });
  if (await ask({ title, text: t("shop-deck-delete-text"), yes: t("shop-delete"), danger: true })) {
    const { id, version } = saver.draft.value.saved;
    await change(`decks/${id}?seen=${version}`, { method: "DELETE" });
    saver.drop();
    go("decks", { replace: true });
  }
}

export function DeckMenu({ saver }: { saver: Saver }) {
  const { deck, saved, trouble } = saver.draft.value;
  const owner = encodeURIComponent(recall("name", ""));
  const warnings = (
    <>
      <Findings tone="problem" findings={saved.gone} />
      {trouble && (
        <Remarks tone="problem" lines={[t("shop-deck-unsaved", { cause: trouble.message })]} />
      )}
    </>
  );
  const [open, setOpen] = useState<"share" | "more" | null>(null);
  const close = () => setOpen(null);
  const saveFile = () =>
    download(new Blob([saved.text], { type: "text/plain" }), fileName(nameOf(deck), "txt"));
  return (
    <>
      {hasServer() && (
        <IconButton icon={Share2} label={t("shop-share")} onClick={() => setOpen("share")} />
      )}
      <IconButton icon={Ellipsis} label={t("shop-more")} onClick={() => setOpen("more")} />
      {open === "share" && (
        <Sheet title={t("shop-share")} onClose={close}>
          <p>{t("shop-share-how")}</p>
          {warnings}
          <Link route={`decks/shared/${saved.share}/${owner}`} />
        </Sheet>
      )}
      {open === "more" && (
        <Sheet title={nameOf(deck)} onClose={close} class="shop-menu">
          {warnings}
          <Button icon={Copy} onClick={() => copyText(saved.text)}>
            {t("shop-copy-text")}
          </Button>
          <Button icon={Download} onClick={saveFile}>
            {t("shop-save-text")}
          </Button>
          {hasServer() && (
            <LinkButton icon={Printer} href={`#/workshop/print/${saved.id}`}>
              {t("shop-print-deck")}
            </LinkButton>
          )}
          <Button icon={CopyPlus} onClick={() => startDeck(deck)}>
            {t("shop-duplicate")}
          </Button>
          <Button kind="danger" icon={Trash2} onClick={() => remove(saver)}>
            {t("shop-delete")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
