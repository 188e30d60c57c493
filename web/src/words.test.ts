import { expect, test, vi } from "vitest";
import { list, say, setCatalogue, t } from "./words";

setCatalogue(
  "fr",
  `
cat = Chat
    .the = le chat
sees = { $who } voit { $what }.
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
`,
);

test("words nest, and may name an attribute", () => {
  const what = { id: "cat.the", params: {} };
  expect(say({ id: "sees", params: { who: "Ana", what } })).toBe("Ana voit le chat.");
});

test("plurals and lists follow the language", () => {
  expect([0, 2].map((count) => t("cards", { count }))).toEqual(["0 carte", "2 cartes"]);
  expect(list(["Ana", "Ben", "Cleo"])).toBe("Ana, Ben et Cleo");
});

test("a person's text is never read as a message", () => {
  expect(t("sees", { who: "{ cat }", what: say("cat") })).toBe("{ cat } voit cat.");
});

test("a missing message is reported, and its id is not shown", () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(t("no-such-thing")).toBe("…");
  expect(report).toHaveBeenCalledWith("Missing message: no-such-thing");
});
