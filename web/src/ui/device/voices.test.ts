import { expect, test } from "vitest";
import { bestVoice } from "./voices";

function voice(name: string, lang: string, more = {}) {
  return { name, lang, voiceURI: name, localService: true, default: true, ...more };
}

const SAFARI = [
  voice("Bulles", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
  voice("Bad News", "en-US"),
  voice("Eddy", "en-GB", { voiceURI: "com.apple.eloquence.en-GB.Eddy" }),
  voice("Karen", "en-AU"),
  voice("Daniel", "en-GB"),
  voice("Samantha", "en-US"),
  voice("Amélie", "fr-CA"),
  voice("Thomas", "fr-FR"),
];

test.each([
  ["en", ["en-US", "en"], "Samantha"],
  ["en", ["en-gb", "en-US"], "Daniel"],
  ["en", ["de-DE"], "Samantha"],
  ["fr", ["en-US", "fr-CA"], "Amélie"],
  ["fr", ["fr"], "Thomas"],
  ["es", ["es-MX"], undefined],
])("where every voice is the default, %s for %j is read by %s", (language, regions, name) => {
  expect(bestVoice(SAFARI, language, regions)?.name).toBe(name);
});

test("a true default settles the choice where the region does not", () => {
  const voices = [voice("Spain", "es_ES", { default: false }), voice("Mexico", "es_MX")];
  expect(bestVoice(voices, "es", ["es"])?.name).toBe("Mexico");
  expect(bestVoice(voices, "es", ["es-ES"])?.name).toBe("Spain");
});

test("silence is chosen over a joke voice, a remote one or another language", () => {
  const remote = voice("Cloud", "en-US", { localService: false });
  const voices = [voice("Zarvox", "en-US"), remote, voice("Middle English", "enm")];
  expect(bestVoice(voices, "en", ["en-US"])).toBeUndefined();
});
