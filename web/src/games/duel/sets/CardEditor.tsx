import { Trash2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { randomId, requestJson } from "../../../connection";
import type { CardFields, Fault, Preview, Vocabulary } from "../../../schemas/cardsets";
import type { CardSaved } from "../../../schemas/shelf";
import { callJson, change, useSet } from "../../../shelf/api";
import { Remarks, Waiting } from "../../../shelf/parts/Findings";
import { useLoaded } from "../../../shelf/parts/loaded";
import { StorageWarning } from "../../../shelf/StorageWarning";
import { ask, Button, IconButton, Sheet, TextField, toast } from "../../../ui";
import { language, say, t } from "../../../words";
import { byId, Card, type Faces } from "../cards";
import { CardText } from "../catalogue/CardSheet";
import { tagsOf } from "../catalogue/filter";
import { decksHolding, heldIn } from "../decks/deck";
import { Abilities, type Palette } from "./Abilities";
import { Nature, Picture, Tags } from "./Basics";
import { type CardDraft, cardDrafts, slotOf } from "./drafts";
import { filledCard, SLOTS } from "./form";
import "./editor.css";

const TYPING_PAUSE_MS = 120;

interface EditorProps {
  set: string;
  /** With an id, a card of the set or a built-in one to change. */
  card: CardFields;
  onSaved?(): Promise<void>;
  onClose(): void;
}

interface FormProps extends EditorProps {
  words: Vocabulary;
  faces: Faces;
}

function paletteOf(words: Vocabulary, faces: Faces, own: string[]): Palette {
  const tags = new Map([
    ...own.map((tag) => [tag, tag] as const),
    ...tagsOf(faces.values()).map(({ value, label }) => [value, label] as const),
    ...Object.entries(words.tag_names),
  ]);
  const byLabel = (a: { label: string }, b: { label: string }) =>
    a.label.localeCompare(b.label, language());
  const cards = [...faces.values()].map(({ id, name }) => ({ value: id, label: name }));
  return {
    words,
    tags: [...tags].map(([value, label]) => ({ value, label })).sort(byLabel),
    cards: cards.sort(byLabel),
    tokens: cards.filter(({ value }) => faces.get(value)?.token),
  };
}

function faultText({ field, problem }: Fault): string {
  const place = /^(?:abilities|as_equip)\[(\d)/.exec(field)?.[1];
  if (place) return t("shop-ability-fault", { number: Number(place) + 1, problem });
  return field === "name" ? t("shop-name-fault", { problem }) : say(problem);
}

function useDraft(set: string, opened: CardFields, words: Vocabulary) {
  const slot = slotOf(set, opened);
  const [found] = useState(() => cardDrafts.get(slot));
  const first = found?.first ?? opened;
  const untouched = first.hp ? { atk: 0, ...first } : first;
  // It keeps what a change of kind hides, in case the kind is changed back.
  const [draft, setDraft] = useState<CardDraft>(found ?? { set, first, card: untouched });
  const card = filledCard(draft.card, words);
  const json = JSON.stringify(card);
  const changed = json !== JSON.stringify(filledCard(untouched, words));
  useLayoutEffect(() => cardDrafts.set(slot, changed ? draft : null), [draft]);
  const forget = () => cardDrafts.set(slot, null);
  return { draft, setDraft, card, json, changed, restored: !!found, forget };
}

function Form({ set: setId, card: opened, words, faces, onSaved, onClose }: FormProps) {
  const { draft, setDraft, card, json, changed, restored, forget } = useDraft(setId, opened, words);
  const { first } = draft;
  const base = first.id ? first : undefined;
  const [tried, setTried] = useState(false);
  const preview = useLoaded(
    () => callJson<Preview>(`shelf/sets/${setId}/preview`, { json: card }),
    setId,
    json,
    TYPING_PAUSE_MS,
  );
  const stored = faces.get(first.id ?? "");
  const [lastFace, setLastFace] = useState(stored);
  const face = preview.value?.face ?? lastFace;
  if (face !== lastFace) setLastFace(face);
  const palette = useMemo(() => paletteOf(words, faces, card.tags ?? []), [faces, card.tags]);
  const set = (part: Partial<CardFields>) =>
    setDraft((old) => ({ set: setId, first, card: { ...old.card, ...part } }));
  const parts = { card, faces, palette, set };
  const builtIn = !!first.id && !first.name;

  const fault = preview.value?.fault;
  // An empty name is no mistake until the card is saved.
  const shownFault = fault && (tried || card.name || fault.field !== "name") && !preview.stale;

  function leave() {
    forget();
    onClose();
  }
  async function save() {
    setTried(true);
    // A new card whose answer was lost would be told that it has taken its own name.
    if (!draft.edit) {
      const checked = await callJson<Preview>(`shelf/sets/${setId}/preview`, { json: card });
      if (checked.fault) return;
    }
    const edit = draft.edit ?? randomId();
    setDraft((now) => (now === draft ? { ...now, edit } : now));
    const init = { json: { ...card, base } };
    const { name, forked, picture_lost } = await change<CardSaved>(
      `sets/${setId}/cards`,
      init,
      edit,
    );
    await onSaved?.();
    const news = forked ? t("shop-card-kept-apart", { name }) : t("shop-card-saved", { name });
    toast(picture_lost ? `${news} ${t("shop-card-picture-lost")}` : news);
    leave();
  }
  async function close() {
    const question = { title: t("shop-discard-title"), yes: t("shop-discard"), danger: true };
    if (!changed || (await ask({ ...question, no: t("shop-keep-editing") }))) leave();
  }
  async function remove() {
    const { id = "" } = first;
    const name = stored?.name ?? "";
    const title = builtIn ? t("shop-restore-title", { name }) : t("shop-delete-title", { name });
    const text = builtIn ? "" : heldIn(await decksHolding(setId, id));
    if (
      await ask({ title, text, yes: builtIn ? t("shop-restore") : t("shop-delete"), danger: true })
    ) {
      const init = { method: "DELETE", json: { base } };
      await change(`sets/${setId}/cards/${encodeURIComponent(id)}`, init);
      leave();
    }
  }

  const footer = (
    <>
      <div role="alert" class="shop-alert">
        {shownFault && <Remarks tone="problem" lines={[faultText(fault)]} />}
      </div>
      {stored?.custom && (
        <IconButton
          kind="danger"
          icon={builtIn ? Undo2 : Trash2}
          label={builtIn ? t("shop-restore") : t("shop-delete")}
          onClick={remove}
        />
      )}
      <Button kind="primary" onClick={save}>
        {t("shop-save-card")}
      </Button>
    </>
  );
  const title = stored ? t("shop-edit-card", { name: stored.name }) : t("shop-new-card");
  return (
    <Sheet title={title} onClose={close} footer={footer} wide class="shop-editor">
      <section class="shop-preview" aria-label={t("shop-preview")}>
        {face && (
          <>
            <Card face={{ ...face, name: card.name || face.name }} />
            <div role="status">
              <CardText face={face} />
            </div>
          </>
        )}
      </section>
      <div class="stack shop-form">
        <StorageWarning />
        {restored && <Remarks tone="note" lines={[t("shop-draft-restored")]} />}
        <TextField
          label={t("shop-card-name")}
          placeholder={builtIn ? stored?.name : undefined}
          maxLength={words.limits.name}
          value={card.name ?? ""}
          onChange={(name) => set({ name })}
        />
        <Picture {...parts} setId={setId} />
        <Nature {...parts} />
        {SLOTS.map((slot) => (
          <Abilities
            key={slot}
            {...{ card, slot, palette }}
            onChange={(abilities) => set({ [slot]: abilities })}
          />
        ))}
        <Tags {...parts} />
        <TextField
          label={t("shop-flavour")}
          placeholder={builtIn ? stored?.flavour : undefined}
          maxLength={words.limits.flavour}
          value={card.flavour ?? ""}
          onChange={(flavour) => set({ flavour })}
        />
      </div>
    </Sheet>
  );
}

export function CardEditor(props: EditorProps) {
  const words = useLoaded(() => requestJson<Vocabulary>("_page/cardsets/vocabulary"), "words");
  const set = useSet(props.set);
  const faces = useMemo(() => set.value && byId(set.value.faces), [set.value]);
  if (words.value && faces) return <Form {...props} words={words.value} faces={faces} />;
  if (!words.error && !set.error) return null;
  return (
    <Sheet title={t("shop-new-card")} onClose={props.onClose}>
      <Waiting on={[words, set]} />
    </Sheet>
  );
}
