import { expect, test } from "vitest";
import { seatToShow } from "./turns";

const seats = (...moves: number[]) =>
  moves.map((count, seat) => ({ seat, actions: Array(count).fill({}) }));

test("a shared device shows the seat that has a move", () => {
  expect(seatToShow(seats(0, 2), 0)).toBe(1);
});

test("it stays put while that seat has a move too, or nobody has", () => {
  expect(seatToShow(seats(1, 1), 1)).toBe(1);
  expect(seatToShow(seats(0, 0), 1)).toBe(1);
});

test("a TV shows no seat", () => {
  expect(seatToShow([], null)).toBeNull();
});

test("a seat that is asked a question comes before the one that has a move", () => {
  const local = seats(2, 0).map((one) => ({ ...one, controls: one.seat ? [{}] : [] }));
  expect(seatToShow(local, 0, (controls) => controls.length > 0)).toBe(1);
});
