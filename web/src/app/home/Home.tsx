import { Hammer, LibraryBig, Play } from "lucide-preact";
import { about, hasServer } from "../../connection";
import { gameNames, PAGES, useGamesAhead } from "../../modules";
import { CodeForm } from "../../table/lobby/CodeForm";
import { Button, LinkButton, useTitle } from "../../ui";
import { NeedsServer } from "../../ui/NeedsServer";
import { SettingsButton } from "../../ui/Settings";
import { t } from "../../words";
import { tryItNow } from "../start";
import { Facts } from "./Box";
import { Tournaments } from "./Tournaments";
import { Unfinished } from "./Unfinished";
import "./home.css";

function GameBox({ game }: { game: string }) {
  const title = t(`game-${game}`);
  return (
    <li class={`game-box game-box-${game}`}>
      <img src={`art/ui/box-${game}.svg`} alt="" />
      <div class="game-box-text">
        <h2>
          <a href={`#/g/${game}`}>{title}</a>
        </h2>
        <p>{t(`box-blurb-${game}`)}</p>
        <Facts game={game} />
        <Button
          kind="primary"
          size="small"
          icon={Play}
          aria-label={t("home-try-game", { title })}
          onClick={() => tryItNow(game)}
        >
          {t("home-try")}
        </Button>
      </div>
    </li>
  );
}

export function Home() {
  useTitle(t("home-tagline"));
  useGamesAhead();
  return (
    <main class="screen home">
      <div class="home-first">
        <header class="home-head">
          <img src="art/ui/nightstand.svg" alt="" />
          <div>
            <h1 tabIndex={-1}>{t("home-title")}</h1>
            <p class="soft">{t("home-tagline")}</p>
          </div>
          {hasServer() && <CodeForm />}
          <SettingsButton />
        </header>
        <Tournaments />
        <Unfinished />
        <ul class="game-boxes">
          {gameNames().map((game) => (
            <GameBox key={game} game={game} />
          ))}
        </ul>
      </div>
      <footer class="home-foot">
        <p>{t("history-home-hint")}</p>
        <LinkButton icon={LibraryBig} href="#/shelf">
          {t("history-open")}
        </LinkButton>
        {PAGES.has("workshop") && (
          <>
            <p>{t("home-workshop-hint")}</p>
            <LinkButton icon={Hammer} href="#/workshop">
              {t("home-workshop")}
            </LinkButton>
          </>
        )}
        {!hasServer() && <NeedsServer />}
        <small class="soft">{t("home-credits", { version: about().version })}</small>
      </footer>
    </main>
  );
}
