import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type KeptTournament, keepTournament, keptTournaments } from "../../tournament/kept";
import { IconButton } from "../../ui";
import { t } from "../../words";
import "./unfinished.css";

/** The tournaments that this device is in, and has not seen end. */
export function Tournaments() {
  const [kept, setKept] = useState(keptTournaments);
  const open = kept.filter(({ hidden, game }) => game && !hidden);
  if (!open.length) return null;

  function hide(tournament: KeptTournament) {
    keepTournament({ ...tournament, hidden: true });
    setKept(keptTournaments());
  }

  return (
    <section class="unfinished" aria-label={t("tournament-shelf")}>
      <ul class="unfinished-list">
        {open.map((one) => (
          <li key={one.code}>
            <img src={`art/ui/box-${one.game}.svg`} alt="" />
            <div>
              <a href={`#/club/${one.code}`}>
                <b>{t("tournament-named", { code: one.code })}</b>
                <small>{t(`game-${one.game}`)}</small>
              </a>
            </div>
            <IconButton
              icon={X}
              label={t("tournament-dismiss", { code: one.code })}
              onClick={() => hide(one)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
