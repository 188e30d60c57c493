type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

/** Apple's joke voices. Safari translates their names, but not their addresses. */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Apple's oldest voices, which sound like machines. */
const ROBOTIC =
  /eloquence|\b(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** Android writes `en_GB`. */
function tagOf(lang: string): string {
  return lang.toLowerCase().replaceAll("_", "-");
}

/**
 * The best voice for a language: a natural one, from the first of the person's own `regions`
 * (such as `fr-CA`) that has one. `default` only breaks ties, for Safari says it of every voice.
 */
export function bestVoice<One extends Voice>(
  voices: One[],
  language: string,
  regions: readonly string[],
): One | undefined {
  const wanted = regions.map(tagOf).filter((tag) => tag.includes("-"));
  const usual = tagOf(`${language}-${new Intl.Locale(language).maximize().region}`);
  const names = ({ name, voiceURI }: One) => `${name} ${voiceURI}`;
  function faults(voice: One): number[] {
    const place = wanted.indexOf(tagOf(voice.lang));
    return [
      Number(ROBOTIC.test(names(voice))),
      place < 0 ? wanted.length : place,
      Number(!voice.default),
      Number(tagOf(voice.lang) !== usual),
    ];
  }
  function compare(one: One, other: One): number {
    const others = faults(other);
    const differences = faults(one).map((fault, index) => fault - (others[index] ?? 0));
    return differences.find(Boolean) ?? 0;
  }
  // A remote voice would send the family's words to someone else's server.
  return voices
    .filter(({ lang, localService }) => localService && tagOf(lang).split("-")[0] === language)
    .filter((voice) => !NOVELTY.test(names(voice)))
    .sort(compare)[0];
}
