// The tournaments that this device has a token for, newest first.
import { recall, remember } from "../connection";

export interface KeptTournament {
  code: string;
  token: string;
  game?: string;
  organiser?: boolean;
  /** It is over, or was taken off the home page. */
  hidden?: boolean;
}

const KEY = "tournaments";
const MOST_KEPT = 12;

export function keptTournaments(): KeptTournament[] {
  return recall<KeptTournament[]>(KEY, []).filter((one) => typeof one?.token === "string");
}

export function keptTournament(code: string): KeptTournament | undefined {
  return keptTournaments().find((one) => one.code === code);
}

export function keepTournament(kept: KeptTournament): void {
  if (JSON.stringify(kept) === JSON.stringify(keptTournament(kept.code))) return;
  const others = keptTournaments().filter(({ code }) => code !== kept.code);
  remember(KEY, [kept, ...others].slice(0, MOST_KEPT));
}

export function forgetTournament(code: string): void {
  const others = keptTournaments().filter((one) => one.code !== code);
  remember(KEY, others);
}
