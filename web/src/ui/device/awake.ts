import { useEffect } from "preact/hooks";

let video: HTMLVideoElement | undefined;
let lock: Promise<WakeLockSentinel | null> | undefined;
let wanted = false;

/**
 * Plain HTTP has no wake lock, but a playing video keeps a screen on. Browsers ignore a muted
 * one, so this has a silent sound track, and can start only from a tap.
 */
function silentVideo(): HTMLVideoElement {
  const element = document.createElement("video");
  Object.assign(element, { className: "sr-only", playsInline: true, loop: true, inert: true });
  for (const format of ["webm", "mp4"]) {
    const source = document.createElement("source");
    Object.assign(source, { src: `awake.${format}`, type: `video/${format}` });
    element.append(source);
  }
  // Safari lets the screen sleep under a video that is marked as looping, so that one rewinds.
  element.addEventListener("timeupdate", () => {
    element.loop = element.duration <= 1;
    if (!element.loop && element.currentTime > 0.5) element.currentTime = Math.random() / 2;
  });
  // A busy page can miss the moment to rewind.
  element.addEventListener("ended", () => wanted && playVideo());
  document.body.append(element);
  // Safari stops the phone's music for a page's sound, unless that is marked as ambient.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  return element;
}

function playVideo(): void {
  video ??= silentVideo();
  if (video.paused) video.play().catch(() => {});
}

function hold(): void {
  if (!wanted || document.hidden) return;
  if (!navigator.wakeLock) {
    playVideo();
    return;
  }
  lock ??= navigator.wakeLock.request().then(
    (sentinel) => {
      sentinel.onrelease = () => {
        lock = undefined;
      };
      return sentinel;
    },
    () => {
      lock = undefined;
      if (wanted) playVideo();
      return null;
    },
  );
}

function release(): void {
  wanted = false;
  video?.pause();
  void lock?.then((sentinel) => sentinel?.release());
}

/** Keeps the screen on while `active`. */
export function useAwake(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    for (const type of ["touchend", "click", "keydown", "visibilitychange"]) {
      document.addEventListener(type, hold, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    }
    wanted = true;
    hold();
    return () => {
      listening.abort();
      release();
    };
  }, [active]);
}
