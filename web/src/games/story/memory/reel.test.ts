import { expect, test } from "vitest";
import type { ToldCard } from "../../../schemas/story";
import { Reel } from "./reel";

const card = (position: number) => ({ pile: "story", position }) as ToldCard;

/** When each card comes on screen, given when each arrives. */
function showings(arrivals: number[]): number[] {
  const reel = new Reel([]);
  const times: number[] = [];
  for (let now = 0; times.length < arrivals.length; now += 10) {
    arrivals.forEach((at, position) => {
      if (at === now) reel.add(card(position), now);
    });
    reel.advance(now);
    if (reel.latest) times[reel.latest.position] ??= now;
  }
  return times;
}

test("SR3: cards sent together are each shown for two seconds", () => {
  expect(showings([0, 0, 0, 0])).toEqual([0, 2000, 4000, 6000]);
});

test("SR3: a card that nothing waits for is shown at once", () => {
  expect(showings([0, 3000, 9000])).toEqual([0, 3000, 9000]);
});

test("SR3: when more than three wait, they go by faster", () => {
  expect(showings([0, 0, 0, 0, 0, 0, 0])).toEqual([0, 1000, 2000, 3000, 4000, 5000, 6000]);
});

test("SR3: in a flood every card is shown, in order, and none over six seconds late", () => {
  const arrivals = Array.from({ length: 110 }, (_, index) => Math.floor(index / 8) * 700);
  const times = showings(arrivals);
  expect(new Set(times).size).toBe(110);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(Math.max(...times.map((at, index) => at - arrivals[index]))).toBeLessThanOrEqual(6000);
});

test("SR3: the last card has its two seconds too", () => {
  const reel = new Reel([]);
  reel.add(card(0), 500);
  reel.advance(500);
  expect([reel.busy(2499), reel.busy(2500)]).toEqual([true, false]);
});

test("a card that is heard of twice is shown once", () => {
  const reel = new Reel([card(4)]);
  for (const position of [3, 4, 5, 5]) reel.add(card(position), 0);
  expect(reel.waiting.map((entry) => entry.card.position)).toEqual([5]);
});

test("a screen that has fallen behind is due at once, and one that slept skips ahead", () => {
  const reel = new Reel([]);
  for (const position of [0, 1, 2, 3]) reel.add(card(position), 0);
  reel.advance(7000);
  expect([reel.latest?.position, reel.due]).toEqual([0, 7000]);
  reel.advance(60_000);
  expect(reel.latest?.position).toBe(3);
});

test("cards that waited through a pause still get their time", () => {
  const reel = new Reel([]);
  for (const position of [0, 1, 2]) reel.add(card(position), 0);
  reel.advance(0);
  reel.resume(60_000);
  expect(reel.due).toBe(62_000);
});
