import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./clock";

const NOON = 1_800_000_000_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it runs on from the server's reading, whatever the device's clock does", () => {
  const clock = new ServerClock();
  clock.measure(NOON, 40);
  vi.setSystemTime(NOON + 600_000);
  vi.advanceTimersByTime(1000);
  expect(clock.now()).toBe(NOON + 1020);
});

test("a slow answer does not spoil a quick one", () => {
  const clock = new ServerClock();
  clock.measure(NOON, 20);
  vi.advanceTimersByTime(3000);
  clock.measure(NOON + 1100, 2000);
  expect(clock.now()).toBe(NOON + 3010);
});

test("it catches up when the device's timers stood still in its sleep", () => {
  const clock = new ServerClock();
  clock.measure(NOON, 20);
  clock.measure(NOON + 90_000, 200);
  expect(clock.now()).toBe(NOON + 90_100);
});

test("a snapshot that comes a little late does not move it back", () => {
  const clock = new ServerClock();
  clock.atLeast(NOON);
  clock.atLeast(NOON - 500);
  expect(clock.now()).toBe(NOON);
});

test("it follows a server whose clock was set back", () => {
  const clock = new ServerClock();
  clock.measure(NOON, 20);
  clock.atLeast(NOON - 3_600_000);
  expect(clock.now()).toBe(NOON - 3_600_000);
  expect(clock.isOld(NOON - 3_605_000)).toBe(true);
  expect(clock.measure(NOON - 3_605_000, 20)).toBe(true);
  expect(clock.now()).toBe(NOON - 3_604_990);
});
