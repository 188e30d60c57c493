import { Trophy } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { LinkButton } from "../ui";
import { t } from "../words";

/** Set by a screen that shows a tournament's table, and knows what follows its game. */
export const OnwardContext = createContext<ComponentChildren>(undefined);

/** Set by a screen that has a name for the table, such as its team's. */
export const TableTitle = createContext<string | null>(null);

export function TournamentLink({ code }: { code: string }) {
  return (
    <LinkButton kind="primary" icon={Trophy} href={`#/club/${code}/standings`}>
      {t("tournament-back")}
    </LinkButton>
  );
}

/** What a game's ending offers at a tournament's table, in place of playing again. */
export function Onward({ tournament }: { tournament: string }) {
  return <>{useContext(OnwardContext) ?? <TournamentLink code={tournament} />}</>;
}
