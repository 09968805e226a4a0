// Every round is in the page already. This shows one at a time.

const MILLISECONDS_A_ROUND = 1300;
const [slider, back, play, next, now] = ["round", "back", "play", "next", "now"].map((id) =>
  document.getElementById(id),
);
const last = Number(slider.max);
let timer = null;

function show(round) {
  round = Math.max(0, Math.min(round, last));
  slider.value = round;
  now.value = round ? `Round ${round} of ${last}` : "Set-up";
  back.setAttribute("aria-disabled", round === 0);
  next.setAttribute("aria-disabled", round === last);
  for (const part of document.querySelectorAll("[data-round]")) {
    part.toggleAttribute("hidden", Number(part.dataset.round) !== round);
  }
  if (round === last) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

function playOrPause() {
  if (timer) return pause();
  const advance = () => show((slider.valueAsNumber + 1) % (last + 1));
  timer = setInterval(advance, MILLISECONDS_A_ROUND);
  play.textContent = "Pause";
  advance();
}

function step(rounds) {
  pause();
  show(slider.valueAsNumber + rounds);
}

const KEYS = { ArrowLeft: () => step(-1), ArrowRight: () => step(1), p: playOrPause, P: playOrPause };

back.addEventListener("click", KEYS.ArrowLeft);
next.addEventListener("click", KEYS.ArrowRight);
play.addEventListener("click", playOrPause);
slider.addEventListener("input", () => step(0));
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
show(0);
