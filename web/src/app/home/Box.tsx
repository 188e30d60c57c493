import {
  BookOpen,
  Clock,
  type LucideIcon,
  Play,
  Smartphone,
  Trophy,
  Tv,
  Users,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { about, hasServer } from "../../connection";
import { openTable } from "../../connection/api";
import { GAMES, useLazy } from "../../modules";
import { go } from "../../route";
import { HowTo } from "../../table/HowTo";
import { Button, IconButton, LinkButton, Loading, Screen } from "../../ui";
import { NeedsServer } from "../../ui/NeedsServer";
import { SettingsButton } from "../../ui/Settings";
import { t } from "../../words";
import { start, tryItNow } from "../start";
import "./box.css";

export function Facts({ game }: { game: string }) {
  const { min_seats: min = 1, max_seats: max = 1 } = about().games[game] ?? {};
  return (
    <p class="facts">
      <span>
        <Users /> {min === max ? t("box-players", { max }) : t("box-players-range", { min, max })}
      </span>
      <span>
        <Clock /> {t(`box-length-${game}`)}
      </span>
    </p>
  );
}

function Way({ game, way, icon }: { game: string; way: "here" | "tv"; icon: LucideIcon }) {
  const open = async () => go(`t/${await openTable(game, { tv: way === "tv" })}`);
  return (
    <div class="way">
      <Button
        kind={way === "here" ? "primary" : "plain"}
        size="large"
        wide
        icon={icon}
        aria-describedby={`way-${way}`}
        onClick={open}
      >
        {t(`box-way-${way}`)}
      </Button>
      <small id={`way-${way}`}>
        {hasServer() ? t(`box-way-hint-${way}`) : t("pocket-way-hint")}
      </small>
    </div>
  );
}

function Mode({ name, picture }: { name: string; picture: string }) {
  return (
    <a class="box-mode" href={`#/${name}`}>
      <img src={picture} alt="" />
      <span>
        <b>{t(`box-mode-${name}`)}</b> <small>{t(`box-mode-${name}.hint`)}</small>
      </span>
    </a>
  );
}

function Ways({ game, learn }: { game: string; learn(): void }) {
  const { pages = [], modes = [] } = useLazy(GAMES.get(game)) ?? {};
  const [pairing] = about().games[game]?.pairings ?? [];
  return (
    <div class="box">
      <img class="box-art" src={`art/ui/box-${game}.svg`} alt="" />
      <div class="stack">
        <p class="box-about">{t(`box-about-${game}`)}</p>
        <Facts game={game} />
        <Way game={game} way="here" icon={Smartphone} />
        {hasServer() ? <Way game={game} way="tv" icon={Tv} /> : <NeedsServer />}
        {modes.length > 0 && (
          <div class="box-modes">
            {modes.map((mode) => (
              <Mode key={mode.name} {...mode} />
            ))}
          </div>
        )}
        <div class="box-more">
          <Button icon={Play} onClick={() => tryItNow(game)}>
            {t("home-try")}
          </Button>
          <Button icon={BookOpen} onClick={learn}>
            {t("howto-title")}
          </Button>
          {pairing === "teams" && hasServer() && (
            <LinkButton icon={Users} href={`#/club/new/${game}`}>
              {t("tournament-crowd")}
            </LinkButton>
          )}
          {pairing && pairing !== "teams" && (
            <LinkButton icon={Trophy} href={`#/club/new/${game}`}>
              {t("tournament-title")}
            </LinkButton>
          )}
          {pages.map(({ name, icon }) => (
            <LinkButton key={name} icon={icon} href={`#/${name}`}>
              {t(`box-page-${name}`)}
            </LinkButton>
          ))}
        </div>
      </div>
    </div>
  );
}

/** A game's own screen: what it is, and the ways to play it. */
export function Box({ game, more }: { game: string; more: boolean }) {
  const module = useLazy(GAMES.get(game));
  const [learning, setLearning] = useState(false);
  const learn = () => setLearning(true);
  if (!module) return <Loading />;
  const Start = more ? undefined : module.Start;
  const actions = Start ? (
    <IconButton icon={BookOpen} label={t("howto-title")} onClick={learn} />
  ) : (
    <SettingsButton />
  );
  return (
    <Screen key={more} title={t(`game-${game}`)} actions={actions}>
      {Start ? (
        <Start start={(plan) => start(game, plan)} moreWays={() => go(`g/${game}/more`)} />
      ) : (
        <Ways game={game} learn={learn} />
      )}
      {learning && <HowTo game={game} onClose={() => setLearning(false)} />}
    </Screen>
  );
}
