import { expect, test } from "vitest";
import { readCode } from "./api";

test.each(["BCDFG", " bcdfg\n", "b c d-f g", "http://10.0.0.2:8000/games/#/t/BCDFG/tv"])(
  "%j is the code BCDFG",
  (typed) => expect(readCode(typed)).toBe("BCDFG"),
);
