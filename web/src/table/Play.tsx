import { Eye, Menu as MenuIcon, Moon } from "lucide-preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasServer, shareLink } from "../connection";
import type { BoardProps } from "../game";
import type { AnyGame } from "../modules";
import {
  Avatar,
  announce,
  Button,
  classes,
  clearToasts,
  dismissQuestion,
  explain,
  forgetAnnounced,
  IconButton,
  QrCode,
  toast,
  toastError,
  useTitle,
} from "../ui";
import { SoundButton } from "../ui/Settings";
import { t } from "../words";
import { Code } from "./lobby/Invite";
import { Menu } from "./Menu";
import { TableTitle } from "./Onward";
import { HostAway } from "./people/HostAway";
import { PersonSheet } from "./people/PersonSheet";
import type { Sitting } from "./sitting";
import { useTurns } from "./turns";
import "./play.css";

type Board = BoardProps<unknown, object, object, unknown>;

/** Takes away all that was meant for the last holder and is drawn outside the board. */
function clearPrivateRemains(): void {
  dismissQuestion();
  clearToasts();
  forgetAnnounced();
}

function PassDevice({ name, seat, uncover }: { name: string; seat: number; uncover(): void }) {
  const title = t("pass-title", { name });
  useLayoutEffect(clearPrivateRemains, [seat]);
  useEffect(() => announce(title), [title]);
  return (
    <div class="centred pass">
      <Avatar name={name} seat={seat} size="6rem" />
      <h2>{title}</h2>
      <p class="soft">{t("pass-text")}</p>
      <Button kind="primary" size="large" icon={Eye} data-focus onClick={uncover}>
        {t("pass-show", { name })}
      </Button>
    </div>
  );
}

/** Names a seat that the game may be waiting on, and lets a host do something about it. */
function Absent({ sitting }: { sitting: Sitting }) {
  const { snapshot, seats, nameOf } = sitting;
  const [openId, setOpenId] = useState<number>();
  const absent = seats.filter(({ away, bot }) => away && !bot && snapshot.status === "playing");
  const open = absent.find(({ id }) => id === openId);
  if (openId !== undefined && !open) setOpenId(undefined);
  const awaited = snapshot.controls.find(({ type }) => type === "skip")?.seat;
  const first = absent.find(({ seat }) => seat === awaited) ?? absent[0];
  if (!first) return null;
  const text = t("table-is-away", { name: nameOf(first) });
  if (!snapshot.host || snapshot.tournament) {
    return (
      <p class="bar-note">
        <Moon />
        <span>{text}</span>
      </p>
    );
  }
  return (
    <>
      <Button size="small" class="bar-note" icon={Moon} onClick={() => setOpenId(first.id)}>
        {text}
      </Button>
      {open && <PersonSheet sitting={sitting} person={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function Bar({ sitting, openMenu }: { sitting: Sitting; openMenu(): void }) {
  const { snapshot, local, tv } = sitting;
  const title = useContext(TableTitle);
  return (
    <header class="bar">
      <IconButton icon={MenuIcon} label={t("menu-title")} onClick={openMenu} />
      <p class="bar-title">
        {title ?? (tv || local.length ? t(`game-${snapshot.game}`) : t("play-watching"))}
      </p>
      <Absent sitting={sitting} />
      {tv && hasServer() && !snapshot.tournament && (
        <QrCode text={shareLink(`t/${snapshot.code}`)} label={t("invite-qr")} />
      )}
      {hasServer() && !snapshot.origin && (
        <Code code={snapshot.tournament ?? snapshot.code} tournament={!!snapshot.tournament} />
      )}
      <SoundButton />
    </header>
  );
}

/** Everything around a game's board. */
export function Play({ sitting, game }: { sitting: Sitting; game: AnyGame }) {
  const { connection, local, tv } = sitting;
  const [menuOpen, setMenuOpen] = useState(false);
  const secret = game.secretHands && sitting.snapshot.status !== "over";
  const { seat, uncover } = useTurns(local, secret, game.isAsked);
  const onScreen = useRef(seat);
  onScreen.current = uncover ? null : seat;
  const snapshot = local.find((one) => one.seat === seat) ?? sitting.snapshot;
  const table = sitting.link(snapshot.you);
  const title = t(`game-${snapshot.game}`);
  const lastLanded = useRef("");
  useTitle(title);

  const send: Board["send"] = async (action, from) => {
    const sent = JSON.stringify(action);
    try {
      await connection.move(action, (local.find((one) => one.seat === from) ?? snapshot).you);
      lastLanded.current = sent;
      return true;
    } catch (refusal) {
      // The second tap of a double tap is refused, and that is no news.
      if (sent === lastLanded.current) return false;
      // A refusal may name a card in the hand, and the device may have been passed on since.
      if (secret && onScreen.current !== seat) return false;
      if (game.ownMenu) announce(explain(refusal));
      else toast(explain(refusal), "problem");
      return false;
    }
  };
  const playAgain = () => void connection.post("/again").catch(toastError);
  const openMenu = () => setMenuOpen(true);

  return (
    <div class={classes("play", tv && "play-tv")}>
      {(!game.ownMenu || tv) && <Bar sitting={sitting} openMenu={openMenu} />}
      {!(game.ownMenu && snapshot.status === "over") && <HostAway sitting={sitting} />}
      <main class="board" tabIndex={-1} data-status={snapshot.status}>
        <h1 class="sr-only" tabIndex={-1}>
          {title}
        </h1>
        {uncover && seat !== null ? (
          <PassDevice name={table.nameOf(seat)} seat={seat} uncover={uncover} />
        ) : (
          <game.Board
            snapshot={snapshot as unknown as Board["snapshot"]}
            local={local as unknown as Board["local"]}
            send={send}
            table={table}
            playAgain={sitting.snapshot.host && !snapshot.tournament ? playAgain : null}
            openMenu={openMenu}
          />
        )}
      </main>
      {menuOpen && <Menu sitting={sitting} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
