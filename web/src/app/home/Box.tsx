import {
  BookOpen,
  Clock,
  Film,
  GraduationCap,
  Layers,
  LibraryBig,
  type LucideIcon,
  Play,
  Smartphone,
  Tv,
  Users,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { about } from "../../connection";
import { openTable } from "../../connection/api";
import { go } from "../../route";
import { Button, IconButton, LinkButton, Loading, Screen } from "../../ui";
import { t } from "../../words";
import { HowTo } from "../HowTo";
import { GAMES, PAGES, useLazy } from "../modules";
import { SettingsButton } from "../Settings";
import { start, tryItNow } from "../start";
import "./box.css";

const PAGES_IN_BOX: Record<string, [page: string, icon: LucideIcon][]> = {
  duel: [
    ["tutorial", GraduationCap],
    ["decks", Layers],
    ["cards", LibraryBig],
    ["replay", Film],
  ],
};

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
      <small id={`way-${way}`}>{t(`box-way-hint-${way}`)}</small>
    </div>
  );
}

function Ways({ game, learn }: { game: string; learn(): void }) {
  const pages = PAGES_IN_BOX[game]?.filter(([page]) => PAGES.has(page)) ?? [];
  return (
    <div class="box">
      <img class="box-art" src={`art/ui/box-${game}.svg`} alt="" />
      <div class="stack">
        <p class="box-about">{t(`box-about-${game}`)}</p>
        <Facts game={game} />
        <Way game={game} way="here" icon={Smartphone} />
        <Way game={game} way="tv" icon={Tv} />
        <div class="box-more">
          <Button icon={Play} onClick={() => tryItNow(game)}>
            {t("home-try")}
          </Button>
          <Button icon={BookOpen} onClick={learn}>
            {t("howto-title")}
          </Button>
          {pages.map(([page, icon]) => (
            <LinkButton key={page} icon={icon} href={`#/${page}`}>
              {t(`box-page-${page}`)}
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
