// The tournaments that this shelf's people have played.
import { Trash2, Trophy } from "lucide-preact";
import type { KeptTournament } from "../schemas/shelf";
import { callJson, change, useShelfChanges } from "../shelf/api";
import { useLoaded } from "../shelf/parts/loaded";
import { ask, IconButton } from "../ui";
import { language, t } from "../words";

async function remove({ id, version }: KeptTournament) {
  const question = { title: t("tournament-delete"), yes: t("history-delete"), danger: true };
  if (await ask(question)) await change(`tournaments/${id}?seen=${version}`, { method: "DELETE" });
}

function Result({ result }: { result: KeptTournament }) {
  const { name, rank, players, points, game, pairing, podium } = result;
  const day = new Date(result.finished_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const facts = [t(`game-${game}`), t(`tournament-pairing-${pairing}`), day];
  return (
    <li>
      <span class="history-figure">{rank === 1 ? <Trophy /> : rank}</span>
      <span class="history-row-text">
        <b>{t("tournament-placed", { name, rank, players })}</b>
        <small>
          {t("tournament-points", { count: points })}
          {rank > 1 && ` · ${t("tournament-won-by", { name: podium[0]?.name ?? "" })}`}
        </small>
        <small>{facts.join(" · ")}</small>
      </span>
      <IconButton icon={Trash2} label={t("history-delete")} onClick={() => remove(result)} />
    </li>
  );
}

export default function Tournaments() {
  const load = () => callJson<KeptTournament[]>("shelf/tournaments");
  const results = useLoaded(load, "tournaments", useShelfChanges()).value;
  if (!results?.length) return null;
  return (
    <section class="stack" aria-labelledby="shelf-tournaments">
      <h2 id="shelf-tournaments">{t("tournament-shelf")}</h2>
      <ul class="history-rows" aria-labelledby="shelf-tournaments">
        {results.map((result) => (
          <Result key={result.id} result={result} />
        ))}
      </ul>
    </section>
  );
}
