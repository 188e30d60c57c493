import { afterEach, expect, test, vi } from "vitest";
import { request } from "./request";

vi.mock("../words", () => ({ hasMessage: () => false, language: () => "en" }));
afterEach(() => vi.unstubAllGlobals());

test.each(["json", "text", "blob", "arrayBuffer"] as const)(
  "a body that is cut off during %s() counts as out of reach",
  async (reader) => {
    const body = new ReadableStream({ pull: (stream) => stream.error(new TypeError("cut")) });
    vi.stubGlobal("fetch", async () => new Response(body));
    const read = (await request("anything"))[reader]();
    await expect(read).rejects.toMatchObject({ code: "unreachable", status: 0 });
  },
);
