import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { playerName, recall, remember } from "../../../connection";
import type { PageProps } from "../../../game";
import { go } from "../../../route";
import { Waiting } from "../../../shelf/parts/Findings";
import { usePlayers } from "../../../shelf/players/household";
import { PlayerChips } from "../../../shelf/players/PlayerChips";
import { Screen, useCataloguePart } from "../../../ui";
import { t } from "../../../words";
import { byId, faceIn, useFaces } from "../cards";
import { NightContext, useCampaign, useNight } from "./api";
import { Begin } from "./Begin";
import { Dawn } from "./Dawn";
import { Reward } from "./Reward";
import { Town } from "./Town";
import "./night.css";

const GUEST = "-";

function Stage({ players }: { players: ComponentChildren }) {
  const { view } = useNight();
  const { run } = view;
  if (!run) return <Begin players={players} />;
  if (run.status !== "playing") return <Dawn run={run} players={players} />;
  if (run.offer) return <Reward key={view.step} run={run} offer={run.offer} />;
  return <Town run={run} players={players} />;
}

/** `#/night/PLAYER`. Without a player, it is whoever played last on this device. */
export default function NightPage({ path: [named] }: PageProps) {
  const players = usePlayers();
  const wanted = named ?? recall("night-player", GUEST);
  const known = players.find(({ id }) => id === wanted);
  const player = wanted === GUEST || !(known || named) ? "" : wanted;
  const campaign = useCampaign(player);
  const worded = useCataloguePart("night", "night-begin");
  const cards = useFaces();
  const view = campaign.value;
  const faces = useMemo(
    () => byId([...(cards?.values() ?? []), ...(view?.faces ?? [])]),
    [cards, view],
  );
  useEffect(() => remember("night-player", wanted), [wanted]);
  const ready = view && worded && cards;
  const chips = ready && players.length > 0 && (
    <PlayerChips
      label={t("night-who")}
      players={[
        ...players,
        { id: "", version: 0, name: t("night-guest"), animal: "owl", language: "" },
      ]}
      picked={player}
      onPick={({ id }) => go(`night/${id || GUEST}`, { replace: true })}
    />
  );
  return (
    <Screen title={t("box-mode-night")} back="#/g/duel" class="night">
      {ready ? (
        <NightContext.Provider
          value={{
            view,
            player,
            name: known?.name ?? playerName(),
            face: (id) => faceIn(faces, id),
          }}
        >
          <Stage key={player} players={chips} />
        </NightContext.Provider>
      ) : (
        <Waiting on={[campaign]} />
      )}
    </Screen>
  );
}
