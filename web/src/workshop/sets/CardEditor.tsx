import { Trash2, Undo2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { requestJson } from "../../connection";
import { byId, Card, type Faces } from "../../duel/cards";
import type { CardFields, Fault, Preview, Vocabulary } from "../../shapes/cardsets";
import { ask, Button, IconButton, Sheet, TextField, toast } from "../../ui";
import { language, say, t } from "../../words";
import { CardText } from "../catalogue/CardSheet";
import { tagsOf } from "../catalogue/filter";
import { Remarks, Waiting } from "../parts/Findings";
import { useLoaded } from "../parts/loaded";
import { callJson, change, useSet } from "../shelf/api";
import { Abilities, type Palette } from "./Abilities";
import { Nature, Picture, Tags } from "./Basics";
import { fitCard } from "./fit";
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
  return {
    words,
    tags: [...tags].map(([value, label]) => ({ value, label })).sort(byLabel),
    cards: [...faces.values()].map(({ id, name }) => ({ value: id, label: name })).sort(byLabel),
  };
}

function faultText({ field, problem }: Fault): string {
  const place = /^(?:abilities|as_equip)\[(\d)/.exec(field)?.[1];
  if (place) return t("shop-ability-fault", { number: Number(place) + 1, problem });
  return field === "name" ? t("shop-name-fault", { problem }) : say(problem);
}

function Form({ set: setId, card: first, words, faces, onSaved, onClose }: FormProps) {
  // The draft keeps what a change of kind hides, in case the kind is changed back.
  const [draft, setDraft] = useState(() => (first.hp ? { atk: 0, ...first } : first));
  const [tried, setTried] = useState(false);
  const card = fitCard(draft, words);
  const json = JSON.stringify(card);
  const [firstJson] = useState(json);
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
  const set = (part: Partial<CardFields>) => setDraft((old) => ({ ...old, ...part }));
  const parts = { card, faces, palette, set };
  const builtIn = !!first.id && !first.name;

  const fault = preview.value?.fault;
  // An empty name is no mistake until the card is saved.
  const shownFault = fault && (tried || card.name || fault.field !== "name") && !preview.stale;

  async function save() {
    setTried(true);
    const checked = await callJson<Preview>(`shelf/sets/${setId}/preview`, { json: card });
    if (checked.fault) return;
    await change(`sets/${setId}/cards`, { json: card });
    await onSaved?.();
    toast(t("shop-card-saved", { name: checked.face?.name ?? "" }));
    onClose();
  }
  async function close() {
    const question = { title: t("shop-discard-title"), yes: t("shop-discard"), danger: true };
    if (json === firstJson || (await ask({ ...question, no: t("shop-keep-editing") }))) onClose();
  }
  async function remove() {
    const name = stored?.name ?? "";
    const title = builtIn ? t("shop-restore-title", { name }) : t("shop-delete-title", { name });
    if (await ask({ title, yes: builtIn ? t("shop-restore") : t("shop-delete"), danger: true })) {
      await change(`sets/${setId}/cards/${encodeURIComponent(first.id ?? "")}`, {
        method: "DELETE",
      });
      onClose();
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
        <TextField
          label={t("shop-card-name")}
          placeholder={builtIn ? stored?.name : undefined}
          maxLength={words.limits.name}
          value={card.name ?? ""}
          onChange={(name) => set({ name })}
        />
        <Picture {...parts} setId={setId} />
        <Nature {...parts} />
        {(["abilities", "as_equip"] as const).map((slot) => (
          <Abilities
            key={slot}
            {...{ card, slot, palette }}
            onChange={(abilities) => set({ [slot]: abilities })}
          />
        ))}
        <Tags {...parts} />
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
