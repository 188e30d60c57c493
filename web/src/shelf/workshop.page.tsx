import { useEffect } from "preact/hooks";
import type { PageProps } from "../game";
import { resumeSaving } from "../games/duel/decks/saving";
import { SetScreen } from "../games/duel/sets/SetScreen";
import { Overview } from "./Overview";
import { PackScreen } from "./packs/PackScreen";
import { PrintScreen } from "./print/PrintScreen";

export default function WorkshopPage({ path: [bench, ...rest] }: PageProps) {
  const [id = "", more] = rest;
  useEffect(resumeSaving, []);
  useEffect(() => void scrollTo(0, 0), [bench, id]);
  if (bench === "print") return <PrintScreen key={id} subject={rest.join("/")} />;
  if (!/^[\w-]{1,40}$/.test(id)) return <Overview />;
  if (bench === "sets") return <SetScreen key={id} id={id} slot={more} />;
  return bench === "packs" ? <PackScreen key={id} id={id} /> : <Overview />;
}
