import { expect, test } from "vitest";
import type { PageTurn } from "../../schemas/recordings";
import { PageSplitter } from "./splitter";

const SERVER_AHEAD = 7_000_000;

/** Hears one byte a second, which is that second's number, and then learns of these turns. */
async function split(seconds: number, told: [string | null, number][]) {
  const began = Date.now() - (seconds + 5) * 1000;
  const turns: PageTurn[] = told.map(([page, second]) => {
    return { page, at: began + second * 1000 + SERVER_AHEAD };
  });
  const kept: [string, number[]][] = [];
  let full = 0;
  const splitter = new PageSplitter({
    fetchTurns: async () => ({ book: "book", turns, ended: false }),
    now: () => Date.now() + SERVER_AHEAD,
    async keep(_, page, sound) {
      kept.push([page, [...new Uint8Array(await sound.arrayBuffer())]]);
    },
    onPageFull: () => full++,
  });
  for (let second = 0; second < seconds; second++)
    splitter.add({ at: began + second * 1000 + 500, bytes: Uint8Array.of(second) });
  await splitter.catchUp();
  await splitter.catchUp();
  return { kept, full };
}

test("cuts by the server's times, once, and keeps nothing from between pages", async () => {
  const { kept } = await split(12, [
    ["a", 2],
    ["b", 5],
    [null, 7],
    ["b", 9],
    [null, 11],
  ]);
  expect(kept).toEqual([
    ["a", [2, 3, 4]],
    ["b", [5, 6]],
    ["b", [9, 10]],
  ]);
});

test("keeps a page's first five minutes, and says so", async () => {
  const { kept, full } = await split(400, [
    ["a", 0],
    [null, 400],
  ]);
  expect([kept[0]?.[1].length, full]).toEqual([301, 1]);
});
