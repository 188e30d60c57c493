// The game for the ear: a screen reader's announcements, sounds, and the bots' voices.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { MemoryPhase, StoryEvent, ToldCard, TurnedCard } from "../../schemas/story";
import {
  announce,
  forgetAnnounced,
  playSound,
  reducedMotion,
  speak,
  stopSpeaking,
  useNewEvents,
  vibrate,
} from "../../ui";
import { say, t } from "../../words";
import { isYou, personAt, pointsText, type Story, settingsOf } from "./table";
import { suspenseMs } from "./timing";

const SPEECH_RATE = 1.1;

/** One device in the room lends the bots its voice: the TV, or else the first person's. */
function speaksForBots({ snapshot, local }: Story): boolean {
  if (settingsOf(snapshot).typed) return false;
  const present = snapshot.people.filter(({ away, bot }) => !away && !bot);
  if (snapshot.tv || present.some(({ seat, name }) => seat === null && !name)) {
    return snapshot.seat === null;
  }
  const first = Math.min(...present.map(({ seat }) => seat ?? Infinity));
  return first === Infinity || local.some(({ seat }) => seat === first);
}

function voice(story: Story, seat: number | null, words: ToldCard["line"]): void {
  const byBot = seat !== null && personAt(story, seat)?.bot;
  if (byBot && words && speaksForBots(story)) speak(say(words), { rate: SPEECH_RATE });
  else stopSpeaking();
}

export function narratePlay(story: Story, card: ToldCard): void {
  playSound("card");
  voice(story, card.teller, card.line);
  const params = { name: story.table.nameOf(card.teller), pile: card.pile };
  announce(t("story-heard-played", { ...params, picture: card.face.description }));
  if (card.line) announce(say(card.line));
}

function narrateVerdict({ points, face }: TurnedCard, id: string, afterMs = 0): void {
  if (points === null) return;
  setTimeout(() => playSound(points > 0 ? "good" : "bad"), reducedMotion() ? 0 : afterMs);
  const result = points > 0 ? "right" : "wrong";
  announce(t(id, { result, title: face.title, points: pointsText(points) }));
}

function narrateTurn(story: Story, card: TurnedCard): void {
  playSound("card");
  voice(story, card.answerer, card.answer);
  if (card.answer && card.answerer !== null) {
    const name = story.table.nameOf(card.answerer);
    announce(t("story-heard-answer", { name, answer: card.answer }));
  }
  const name = story.table.nameOf(card.teller);
  announce(t("story-heard-turned", { name, picture: card.face.description }));
  if (card.line) announce(say(card.line));
}

function narrate(story: Story, event: StoryEvent): void {
  const { nameOf } = story.table;
  switch (event.type) {
    case "timer_started":
    case "resumed":
      playSound("turn");
      announce(t("story-heard-running"));
      break;
    case "paused":
      stopSpeaking();
      announce(t("story-paused"));
      break;
    case "time_up":
    case "cards_out":
      playSound("hit");
      vibrate(200);
      announce(t(event.type === "time_up" ? "story-time-up" : "story-cards-out"));
      break;
    case "signalled":
      playSound("tap");
      announce(t(`story-heard-signal-${event.signal}`, { name: nameOf(event.seat) }));
      break;
    case "skipped":
      announce(t("story-heard-skipped", { name: nameOf(event.seat) }));
      break;
    case "turned":
      narrateTurn(story, event.card);
      narrateVerdict(event.card, "story-heard-verdict", 2 * suspenseMs(story, event.card));
      break;
    case "judged":
      narrateVerdict(event.card, "story-heard-verdict");
      break;
    case "changed":
      narrateVerdict(event.card, "story-heard-changed");
      break;
  }
}

export function useNarration(story: Story): void {
  useNewEvents(story.snapshot.events, (fresh) => {
    for (const event of fresh) narrate(story, event);
  });
  useEffect(() => stopSpeaking, []);
}

/** Says whose move it is whenever that changes, and nudges their phone. */
export function useTurnCall(story: Story, view: MemoryPhase, prompt: string): void {
  const yours = view.step !== "verdict" && isYou(story, view.answerer ?? view.holder);
  const wasYours = useRef(false);
  useLayoutEffect(forgetAnnounced, []);
  useEffect(() => {
    announce(prompt);
    if (yours && !wasYours.current) vibrate(80);
    wasYours.current = yours;
  }, [prompt, yours, view.turned.length]);
}
