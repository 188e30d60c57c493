import { FileUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Imported } from "../../../schemas/decks";
import { bodyOf } from "../../../shelf/api";
import { Failure, Findings } from "../../../shelf/parts/Findings";
import { stemOf } from "../../../shelf/parts/files";
import { useLoaded } from "../../../shelf/parts/loaded";
import { NAME_LENGTH } from "../../../shelf/parts/NameField";
import { Button, FileButton, Loading, Sheet, TextArea } from "../../../ui";
import { t } from "../../../words";
import type { Faces } from "../cards";
import { CardEditor } from "../sets/CardEditor";
import { type Counts, sizeOf, withCount } from "./deck";
import { type Answer, Question } from "./Question";
import "./decks.css";

const TYPING_PAUSE_MS = 350;

/** For each line that could not be read, what its owner meant. */
type Answers = Record<string, Answer | undefined>;

interface ImportProps {
  faces: Faces | null;
  read(body: Blob): Promise<Response>;
  /** Where "Make this card" puts a card, and what must follow. Null where none can be made. */
  workshop: { set: string; made?(): Promise<unknown> } | null;
  confirm: string;
  onDeck(name: string, cards: Counts): Promise<void>;
  onClose(): void;
  children?: ComponentChildren;
}

function keyOf({ line, unknown, message }: Finding): string {
  return unknown ? `${line} ${unknown.count} ${unknown.name}` : message;
}

function settled({ cards, problems }: Imported, answers: Answers): Counts {
  return problems.reduce((sum, problem) => {
    const { card, count = 0 } = answers[keyOf(problem)] ?? {};
    return card ? withCount(sum, card, (sum[card] ?? 0) + count) : sum;
  }, cards);
}

/** Reads a pasted list or a file, and lets no line go until its owner has settled it. */
export function Import(props: ImportProps) {
  const { faces, read, workshop, confirm, onDeck, onClose, children } = props;
  const [source, setSource] = useState<string | File>("");
  const [answers, setAnswers] = useState<Answers>({});
  const [making, setMaking] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<unknown>();
  const typed = typeof source === "string";
  const load = async (): Promise<Imported> => {
    setRefusal(undefined);
    return (await read(bodyOf(typed ? new Blob([source]) : source, "list"))).json();
  };
  const given = !typed || source.trim() !== "";
  const reading = useLoaded(
    given ? load : null,
    workshop?.set,
    source,
    typed ? TYPING_PAUSE_MS : 0,
  );
  const list = reading.error ? undefined : reading.value;
  const open = list?.problems.filter((problem) => answers[keyOf(problem)] === undefined) ?? [];
  const cards = list ? settled(list, answers) : {};

  const finish = () =>
    onDeck(list?.name || (typed ? "" : stemOf(source, NAME_LENGTH)), cards).catch(setRefusal);
  async function made() {
    await workshop?.made?.();
    reading.retry();
  }
  const footer = (
    <>
      {refusal && <Failure error={refusal} />}
      <Button kind="primary" disabled={!list || reading.stale || open.length > 0} onClick={finish}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shop-import")} onClose={onClose} footer={footer} class="shop-import">
      <TextArea
        label={t("shop-import-paste")}
        placeholder={t("shop-import-example").replaceAll(", ", "\n")}
        rows={list ? 3 : 6}
        spellcheck={false}
        value={typed ? source : ""}
        onChange={setSource}
      />
      <FileButton size="small" icon={FileUp} onFiles={([file]) => file && setSource(file)}>
        {typed ? t("shop-import-file") : source.name}
      </FileButton>
      {children}
      {!given && <small class="soft">{t("shop-import-kinds")}</small>}
      {given && !list && !reading.error && <Loading />}
      {reading.error && <Failure error={reading.error} />}
      <p role="status" class="shop-tally">
        {list && t("shop-import-tally", { count: sizeOf(cards), open: open.length })}
      </p>
      {list && list.problems.length > 0 && (
        <ul class="stack">
          {list.problems.map((problem, place) => (
            <Question
              key={place}
              problem={problem}
              faces={faces}
              answer={answers[keyOf(problem)]}
              onAnswer={(answer) => setAnswers({ ...answers, [keyOf(problem)]: answer })}
              onMake={workshop && setMaking}
            />
          ))}
        </ul>
      )}
      <Findings tone="note" findings={list?.notes ?? []} />
      {workshop && making !== null && (
        <CardEditor
          set={workshop.set}
          card={{ name: making, kind: "monster" }}
          onSaved={made}
          onClose={() => setMaking(null)}
        />
      )}
    </Sheet>
  );
}
