import { t } from "../words";
import { recall } from "./storage";

/** The name last typed on this device, for tables that start without asking for one. */
export function playerName(): string {
  return recall("name", t("home-default-name"));
}
