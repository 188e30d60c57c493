import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { PageProps } from "../../game";
import { Button, IconButton, Loading, Screen, Sheet } from "../../ui";
import { SettingsButton } from "../../ui/Settings";
import { t } from "../../words";
import { NameField } from "../parts/NameField";
import { useHousehold } from "../players/household";
import { Players } from "../players/Players";
import { StorageWarning } from "../StorageWarning";
import { useRoom } from "./api";
import { Bookshelf } from "./Bookshelf";
import { useHistories, useShelfFooters } from "./module";
import { Reader } from "./Reader";
import { FullNotice, Usage } from "./Room";
import "./history.css";

function Naming({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon={Pencil} label={t("history-rename")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("history-rename")} onClose={close}>
          <NameField label={t("history-name")} value={name} />
          <Button kind="primary" onClick={close}>
            {t("history-save")}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function Shelf() {
  const { name, players } = useHousehold();
  const histories = useHistories();
  const footers = useShelfFooters();
  const room = useRoom();
  if (!histories || !footers) return <Loading />;
  const actions = (
    <>
      <Naming name={name} />
      <SettingsButton />
    </>
  );
  return (
    <Screen class="history" title={name || t("history-title")} actions={actions}>
      <StorageWarning />
      <FullNotice room={room} />
      <Players players={players} />
      <Bookshelf histories={histories} />
      {histories.map(({ game, Section }) => Section && <Section key={game} />)}
      <footer class="stack history-foot">
        {room && <Usage room={room} />}
        {footers.map((Footer, index) => (
          <Footer key={index} />
        ))}
      </footer>
    </Screen>
  );
}

/** `#/shelf` is the shelf. `#/shelf/book/ID/PAGE/GAME` is a book, opened from that game's box. */
export default function ShelfPage({ path: [section, id = "", page, from] }: PageProps) {
  if (section !== "book" || !/^[\w-]{1,40}$/.test(id)) return <Shelf />;
  return <Reader key={id} id={id} place={Number(page) || 0} from={from} />;
}
