import { useEffect } from "preact/hooks";
import { hasServer } from "../connection";
import type { PageProps } from "../game";
import { Loading } from "../ui";
import { Overview } from "./Overview";
import { PackScreen } from "./packs/PackScreen";
import { PrintScreen } from "./print/PrintScreen";
import { useWorkshops } from "./workshop/module";

/** `#/workshop/…`: its first screen, picture packs, printing, and the screens that games add. */
export default function WorkshopPage({ path: [section = "", ...rest] }: PageProps) {
  const [id = "", slot] = rest;
  const workshops = useWorkshops();
  useEffect(() => {
    for (const { onOpen } of workshops ?? []) onOpen?.();
  }, [workshops]);
  useEffect(() => void scrollTo(0, 0), [section, id]);
  if (!workshops) return <Loading />;
  if (section === "print" && hasServer())
    return <PrintScreen key={id} workshops={workshops} subject={rest.join("/")} />;
  if (!/^[\w-]{1,40}$/.test(id)) return <Overview workshops={workshops} />;
  if (section === "packs") return <PackScreen key={id} id={id} />;
  const Added = new Map(workshops.flatMap(({ screens = {} }) => Object.entries(screens))).get(
    section,
  );
  return Added ? <Added key={id} id={id} slot={slot} /> : <Overview workshops={workshops} />;
}
