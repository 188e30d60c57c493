import { afterEach, expect, test, vi } from "vitest";
import { recall, remember } from "./storage";

afterEach(() => void vi.unstubAllGlobals());

test.each(["{", "7", '"text"', "{}", "null"])(
  "a list spoilt into %s reads as the fallback",
  (text) => {
    localStorage.setItem("nightstand.1.spoilt", text);
    expect(recall("spoilt", ["fallback"])).toEqual(["fallback"]);
  },
);

test("where storage is forbidden, values last as long as the tab", () => {
  const forbidden = () => {
    throw new DOMException("", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: forbidden, setItem: forbidden });
  expect(recall("name", "nobody")).toBe("nobody");
  remember("name", "Ana");
  expect(recall("name", "nobody")).toBe("Ana");
});
