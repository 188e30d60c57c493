import { QrCode, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { ShelfSummary } from "../../schemas/host";
import { ask, Button, IconButton, LinkButton, Sheet, TextField, toast } from "../../ui";
import { language, list, t } from "../../words";
import { Link } from "../parts/Link";
import { sizeText } from "../parts/sizes";
import { callAsHost } from "./key";

const AT_ONCE = 20;
const SEARCH_FROM = 8;

/** A date and time, in the language on screen. */
export function changedText(at: number): string {
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return t("host-changed", { date: format.format(at) });
}

function Shelf({ shelf, onDeleted }: { shelf: ShelfSummary; onDeleted(): void }) {
  const [key, setKey] = useState<string | null>(null);
  const { id, players } = shelf;
  const name = shelf.name || list(players) || t("host-shelf-unnamed");
  const facts = [t("host-shelf-items", { count: shelf.items }), sizeText(shelf.bytes)];

  async function makeLink() {
    const answer = await callAsHost(`/shelves/${id}/keys`, { method: "POST" });
    setKey((await answer.json()).key);
  }
  async function remove() {
    const question = { title: t("host-delete-title", { name }), text: t("host-delete-text") };
    if (!(await ask({ ...question, yes: t("shop-delete"), danger: true }))) return;
    await callAsHost(`/shelves/${id}`, { method: "DELETE" }).finally(onDeleted);
    toast(t("host-deleted"));
  }

  return (
    <li class="host-row">
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        {shelf.name && players.length > 0 && <p>{list(players)}</p>}
        <small class="soft">{[...facts, changedText(shelf.changed_at), id].join(" · ")}</small>
      </div>
      <Button
        size="small"
        icon={QrCode}
        aria-label={t("host-link-for", { name })}
        onClick={makeLink}
      >
        {t("host-link")}
      </Button>
      <IconButton icon={Trash2} label={t("host-delete", { name })} onClick={remove} />
      {key && (
        <Sheet title={t("host-link-for", { name })} onClose={() => setKey(null)}>
          <p>{t("host-link-how")}</p>
          <Link route={`open/${key}`} />
          <LinkButton href={`#/open/${key}`}>{t("host-link-here")}</LinkButton>
        </Sheet>
      )}
    </li>
  );
}

/** Every shelf on the server, each with a way back in and a way to delete it. */
export function Shelves({ shelves, onChange }: { shelves: ShelfSummary[]; onChange(): void }) {
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(AT_ONCE);
  const found = shelves.filter(({ id, name, players }) =>
    [id, name, ...players].join(" ").toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <section class="panel stack" aria-labelledby="host-shelves">
      <h2 id="host-shelves">{t("host-shelves")}</h2>
      <p class="soft">{t(shelves.length ? "host-shelves-how" : "host-shelves-none")}</p>
      {(shelves.length >= SEARCH_FROM || sought) && (
        <TextField label={t("host-search")} value={sought} onChange={setSought} />
      )}
      <ul class="host-rows">
        {found.slice(0, most).map((shelf) => (
          <Shelf key={shelf.id} shelf={shelf} onDeleted={onChange} />
        ))}
      </ul>
      {found.length > most && (
        <Button onClick={() => setMost(most + AT_ONCE)}>{t("host-more")}</Button>
      )}
    </section>
  );
}
