// Plays a saved book from page to page.
const pages = [...document.querySelectorAll("section:has(audio)")];
const button = document.querySelector("button");
// One player for the whole story: a phone lets only the one that was tapped go on by itself.
const player = new Audio();
let playing = -1;

function playPage(number) {
  const page = pages[number];
  playing = page ? number : -1;
  button.textContent = page ? button.dataset.stop : button.dataset.play;
  if (!page) return player.pause();
  page.scrollIntoView({ block: "center" });
  player.src = page.querySelector("audio").src;
  player.play().catch(() => {});
}

function silenceOthers(kept) {
  for (const audio of document.querySelectorAll("audio")) if (audio !== kept) audio.pause();
}

player.addEventListener("ended", () => playPage(playing + 1));
player.addEventListener("play", () => silenceOthers(player));
for (const audio of document.querySelectorAll("audio")) {
  audio.addEventListener("play", () => {
    playPage(-1);
    silenceOthers(audio);
  });
}
button.addEventListener("click", () => playPage(playing < 0 ? 0 : -1));
button.hidden = false;
