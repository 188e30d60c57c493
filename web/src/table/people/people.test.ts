import { expect, test } from "vitest";
import { setCatalogue } from "../../words";
import { moved, namesOf, startingFrom } from "./people";

const names = Array.from({ length: 12 }, (_, index) => `table-bot-name-${index} = Bot${index}`);
setCatalogue("en", names.join("\n"));

test("no bot shares a name with another, or with a person", () => {
  const people = [
    { id: 0, name: "Bot1", bot: null },
    { id: 1, name: "", bot: "normal" },
    { id: 13, name: "", bot: "normal" },
    { id: 14, name: "Ana", bot: "normal" },
  ];
  expect([...namesOf(people).values()]).toEqual(["Bot1", "Bot2", "Bot3", "Ana"]);
});

test("naming the youngest keeps everyone's neighbours", () => {
  expect(startingFrom([4, 5, 6, 7], 6)).toEqual([6, 7, 4, 5]);
});

test("a seat moves one place, and not off either end", () => {
  expect(moved([4, 5, 6], 5, -1)).toEqual([5, 4, 6]);
  expect(moved([4, 5, 6], 5, 1)).toEqual([4, 6, 5]);
  expect(moved([4, 5, 6], 4, -1)).toEqual([4, 5, 6]);
  expect(moved([4, 5, 6], 6, 1)).toEqual([4, 5, 6]);
});
