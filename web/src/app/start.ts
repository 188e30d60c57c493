import { playerName } from "../connection";
import { startTable } from "../connection/api";
import type { TablePlan } from "../game";
import { GAMES } from "../modules";
import { go } from "../route";
import { tieShelf } from "../shelf/history/api";

export async function start(game: string, plan: TablePlan): Promise<void> {
  const [code] = await Promise.all([startTable(game, plan, tieShelf), GAMES.get(game)?.load()]);
  go(`t/${code}`);
}

export async function tryItNow(game: string): Promise<void> {
  const module = await GAMES.get(game)?.load();
  if (module) await start(game, module.tryItNow(playerName()));
}
