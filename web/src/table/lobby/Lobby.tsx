import { BookOpen, Menu as MenuIcon, Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasServer } from "../../connection";
import type { Options } from "../../game";
import { type AnyGame, gameNames, useGamesAhead } from "../../modules";
import type { PersonView } from "../../schemas/tables";
import { PackPicker } from "../../shelf/packs/PackPicker";
import { Button, Choice, classes, IconButton, Screen, toastError } from "../../ui";
import { list, t } from "../../words";
import { HowTo } from "../HowTo";
import { Menu } from "../Menu";
import { hostAwayText } from "../people/HostAway";
import { People } from "../people/People";
import { isBot, startingFrom } from "../people/people";
import { WinnerStays } from "../people/Seating";
import { RecordSwitch } from "../recording/RecordSwitch";
import type { Sitting } from "../sitting";
import { AddPlayers } from "./AddPlayers";
import { Invite } from "./Invite";
import "./lobby.css";

interface LobbyProps {
  sitting: Sitting;
  game: AnyGame;
}

function Loadout({ sitting, game, person }: LobbyProps & { person: PersonView }) {
  const { connection, snapshot, local } = sitting;
  if (!game.Loadout) return null;
  const own = local.find(({ you }) => you === person.id);
  async function bring(loadout: string | null) {
    if (own) await connection.command({ op: "bring", kit: loadout }, person.id);
    else await connection.command({ op: "bring", kit: loadout, person: person.id });
  }
  return (
    <game.Loadout
      snapshot={own ?? snapshot}
      table={sitting.link(own?.you)}
      person={person}
      bring={own || (snapshot.host && isBot(person)) ? bring : null}
    />
  );
}

function Youngest({ sitting: { connection, snapshot, seats, nameOf } }: { sitting: Sitting }) {
  const ids = seats.map(({ id }) => id);
  const choose = (id: number) =>
    connection.command({ op: "reorder", people: startingFrom(ids, id) }).catch(toastError);
  // Options in a fixed order do not jump under the finger as the seats turn.
  const people = [...seats].sort((a, b) => a.id - b.id);
  return (
    <Choice
      label={t("lobby-youngest")}
      hint={t("lobby-youngest-hint")}
      value={ids[0] ?? -1}
      options={people.map((person) => ({ value: person.id, label: nameOf(person) }))}
      onChange={snapshot.host ? choose : null}
    />
  );
}

function GamePicker({ sitting: { connection, snapshot } }: { sitting: Sitting }) {
  useGamesAhead();
  return (
    <fieldset>
      <legend class="sr-only">{t("lobby-game")}</legend>
      <div class="game-picker">
        {gameNames().map((game) => (
          <label key={game}>
            <input
              class="cover"
              type="radio"
              name="game"
              checked={game === snapshot.game}
              onChange={() => connection.command({ op: "configure", game }).catch(toastError)}
            />
            <img src={`art/ui/box-${game}.svg`} alt="" />
            <span>{t(`game-${game}`)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Setup({ sitting, game }: LobbyProps) {
  const { connection, snapshot, seats } = sitting;
  const CustomContent = sitting.facts.custom_content === "pack" ? PackPicker : game.CustomContent;
  const change = (options: Options) =>
    connection.command({ op: "configure", options }).catch(toastError);
  const props = { snapshot, table: sitting.link(), change: snapshot.host ? change : null };
  return (
    <section class="lobby-setup panel stack" aria-labelledby="lobby-game">
      <h2 id="lobby-game">{t("lobby-game")}</h2>
      {snapshot.host && <GamePicker sitting={sitting} />}
      {game.youngestStarts && seats.length > 1 && <Youngest sitting={sitting} />}
      <game.Options key={snapshot.game} {...props} />
      <RecordSwitch />
      {CustomContent && <CustomContent key={`${snapshot.game}-content`} {...props} />}
    </section>
  );
}

/** What the table waits for before a host can start it. */
function obstacle({ sitting: { seats, facts, nameOf }, game }: LobbyProps): string | null {
  const missing = facts.min_seats - seats.length;
  if (missing > 0) return t("lobby-needs-players", { count: missing });
  const choosing = seats.filter(
    ({ ready, bot, away }) => game.confirmLoadout && !(ready || bot || away),
  );
  if (!choosing.length) return null;
  return t("lobby-needs-kits", { count: choosing.length, names: list(choosing.map(nameOf)) });
}

function Start(props: LobbyProps) {
  const { connection, snapshot, nameOf } = props.sitting;
  const hosts = snapshot.people.filter(({ host, name }) => host && name).map(nameOf);
  const waiting = hosts.length
    ? t("lobby-waits-for", { names: list(hosts, "or") })
    : t("lobby-waits-for-host");
  const blocked = obstacle(props);
  const status = blocked ?? (snapshot.host ? t("lobby-ready") : waiting);
  return (
    <footer class="lobby-start">
      <p id="lobby-status" role="status">
        {hostAwayText(props.sitting) ?? status}
      </p>
      {snapshot.host && (
        <Button
          kind="primary"
          size="large"
          icon={Play}
          disabled={blocked !== null}
          aria-describedby="lobby-status"
          onClick={() => connection.post("/start")}
        >
          {t("lobby-start")}
        </Button>
      )}
    </footer>
  );
}

export function Lobby(props: LobbyProps) {
  const { sitting, game } = props;
  const { snapshot, seats, facts, tv } = sitting;
  const [open, setOpen] = useState<"menu" | "howto" | null>(null);
  const close = () => setOpen(null);
  const actions = (
    <>
      <IconButton icon={BookOpen} label={t("howto-title")} onClick={() => setOpen("howto")} />
      <IconButton icon={MenuIcon} label={t("menu-title")} onClick={() => setOpen("menu")} />
    </>
  );
  // A guest has come already, so their own seat is shown first.
  const [inviting] = useState(tv || snapshot.host);
  const invite = hasServer() && (
    <section class="panel stack" aria-labelledby="lobby-invite">
      <h2 id="lobby-invite">{t("invite-title")}</h2>
      <Invite code={snapshot.code} />
    </section>
  );
  return (
    <Screen
      title={t(`game-${snapshot.game}`)}
      actions={actions}
      class={classes("lobby", tv && "lobby-tv")}
    >
      <div class="lobby-panels">
        {inviting && invite}
        <section class="panel stack" aria-labelledby="lobby-people">
          <h2 id="lobby-people">
            {t("lobby-people")}{" "}
            <small>{t("lobby-seats", { taken: seats.length, seats: facts.max_seats })}</small>
          </h2>
          {tv && !seats.length && <p class="soft">{t("lobby-tv-empty")}</p>}
          <People sitting={sitting} below={(person) => <Loadout {...props} person={person} />} />
          <AddPlayers sitting={sitting} secretHands={game.secretHands} />
          <WinnerStays sitting={sitting} />
        </section>
        {!inviting && invite}
        <Setup {...props} />
      </div>
      <Start {...props} />
      {open === "menu" && <Menu sitting={sitting} onClose={close} />}
      {open === "howto" && <HowTo game={snapshot.game} onClose={close} />}
    </Screen>
  );
}
