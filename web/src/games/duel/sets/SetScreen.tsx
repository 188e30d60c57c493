import { Download, Ellipsis, FileUp, Layers, Pencil, Plus, Printer, Trash2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { hasServer, requestJson } from "../../../connection";
import { go } from "../../../route";
import type { CardFields } from "../../../schemas/cardsets";
import type { CardFace } from "../../../schemas/duel";
import type { SetView } from "../../../schemas/shelf";
import { call, change, useSet } from "../../../shelf/api";
import { Waiting } from "../../../shelf/parts/Findings";
import { fileName } from "../../../shelf/parts/files";
import { NameField } from "../../../shelf/parts/NameField";
import { StorageWarning } from "../../../shelf/StorageWarning";
import {
  ask,
  Button,
  download,
  IconButton,
  LinkButton,
  Screen,
  Sheet,
  toastError,
} from "../../../ui";
import { t } from "../../../words";
import { byId } from "../cards";
import { CardGrid, Catalogue } from "../catalogue/Catalogue";
import { decksHolding, heldIn, startDeck } from "../decks/deck";
import { CardEditor } from "./CardEditor";
import { cardDrafts } from "./drafts";
import { SetImport } from "./SetImport";

const FILE_KINDS = ["xlsx", "csv", "toml"];

type Open = "menu" | "built-in" | "replace" | CardFields | null;

async function save({ id, name }: SetView, kind: string): Promise<void> {
  download(await (await call(`shelf/sets/${id}/file?kind=${kind}`)).blob(), fileName(name, kind));
}

async function remove({ id, name, version }: SetView): Promise<void> {
  const title = t("shop-delete-title", { name });
  const text = `${t("shop-set-delete-text")} ${heldIn(await decksHolding(id))}`;
  if (await ask({ title, text, yes: t("shop-delete"), danger: true })) {
    await change(`sets/${id}?seen=${version}`, { method: "DELETE" });
    go("workshop", { replace: true });
  }
}

function SetMenu({ set, setOpen }: { set: SetView; setOpen(open: Open): void }) {
  return (
    <Sheet title={set.name} onClose={() => setOpen(null)} class="shop-menu">
      <NameField label={t("shop-set-name")} value={set.name} path={`sets/${set.id}`} />
      {set.cards.length > 0 && (
        <>
          {FILE_KINDS.map((kind) => (
            <Button key={kind} icon={Download} onClick={() => save(set, kind)}>
              {t(`shop-export-${kind}`)}
            </Button>
          ))}
          {hasServer() && (
            <LinkButton icon={Printer} href={`#/workshop/print/set/${set.id}`}>
              {t("shop-print-set")}
            </LinkButton>
          )}
        </>
      )}
      <Button icon={FileUp} onClick={() => setOpen("replace")}>
        {t("shop-set-replace")}
      </Button>
      <Button kind="danger" icon={Trash2} onClick={() => remove(set)}>
        {t("shop-delete")}
      </Button>
    </Sheet>
  );
}

/** The card to start with: a new one, the draft in this slot, or else the set's latest draft. */
function firstOpen(set: string, slot?: string): Open {
  if (slot === "new") return { kind: "monster" };
  const draft = slot ? cardDrafts.get(slot) : cardDrafts.all().find((each) => each.set === set);
  return draft?.first ?? null;
}

export function SetScreen({ id, slot }: { id: string; slot?: string }) {
  const loaded = useSet(id);
  const set = loaded.value;
  const faces = useMemo(() => byId(set?.faces ?? []), [set]);
  const [open, setOpen] = useState(() => firstOpen(id, slot));
  function close() {
    setOpen(null);
    if (slot) go(`workshop/sets/${id}`, { replace: true });
  }
  async function edit({ id: cardId }: CardFace) {
    const find = (cards: CardFields[] = []) => cards.find((card) => card.id === cardId);
    setOpen(find(set?.cards) ?? find(await requestJson("_page/cardsets/built-in")) ?? null);
  }
  const onOpen = (face: CardFace) => edit(face).catch(toastError);
  if (!set) {
    return (
      <Screen title={t("shop-own-cards")} back="#/workshop">
        <Waiting on={[loaded]} />
      </Screen>
    );
  }
  const own = set.cards.flatMap((card) => faces.get(card.id ?? "") ?? []);
  const menu = (
    <IconButton icon={Ellipsis} label={t("shop-more")} onClick={() => setOpen("menu")} />
  );
  return (
    <Screen title={set.name} back="#/workshop" actions={menu}>
      <StorageWarning />
      <div class="shop-buttons">
        <Button kind="primary" icon={Plus} onClick={() => setOpen({ kind: "monster" })}>
          {t("shop-new-card")}
        </Button>
        <Button icon={Pencil} onClick={() => setOpen("built-in")}>
          {t("shop-change-built-in")}
        </Button>
        {own.length > 0 && (
          <Button icon={Layers} onClick={() => startDeck({ name: "", cards: {}, set: id })}>
            {t("shop-set-build")}
          </Button>
        )}
      </div>
      {!own.length && <p class="shop-empty shop-box">{t("shop-set-empty")}</p>}
      <CardGrid faces={own} onOpen={onOpen} />
      {open === "menu" && <SetMenu set={set} setOpen={setOpen} />}
      {open === "replace" && <SetImport set={id} seen={set.version} replaces onClose={close} />}
      {open === "built-in" && (
        <Sheet title={t("shop-change-built-in")} onClose={close} wide class="shop-tall">
          <p class="soft">{t("shop-change-built-in-how")}</p>
          <Catalogue faces={faces} onOpen={onOpen} />
        </Sheet>
      )}
      {open && typeof open === "object" && <CardEditor set={id} card={open} onClose={close} />}
    </Screen>
  );
}
