/* The small celebration of a right answer, and its sound, which is off until it is chosen. */
import { byId, el, svg } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/words.js";

const SPEAKER = "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12";
const STARS = 8;
const CHEER_MS = 1200;

let chosen = recall("sound") === true;
let silenced = false;
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound begin only during a tap or a key press. */
function wakeAudio() {
  // eslint-disable-next-line compat/compat -- Safari 12 has it under the other name
  const Context = window.AudioContext || /** @type {any} */ (window).webkitAudioContext;
  if (chosen && Context) (audio = audio || new Context()).resume();
}

/** @param {number[]} notes in hertz */
function play(notes) {
  const context = audio;
  if (!chosen || silenced || !context) return;
  notes.forEach((hertz, place) => {
    const [tone, volume, start] = [context.createOscillator(), context.createGain(), context.currentTime + place * 0.09];
    tone.type = "triangle";
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

/** @param {number} [points] to show */
export function cheer(points) {
  const burst = el("div", { class: "cheer", "aria-hidden": "true" }, el("b", "", points ? `+${points}` : "✓"));
  for (let star = 0; star < STARS; star++) burst.appendChild(el("i", "", "★")).style.setProperty("--turn", `${star / STARS}turn`);
  byId("table").append(burst);
  setTimeout(() => burst.remove(), CHEER_MS);
  play([523, 659, 784, 1047]);
}

/** @param {boolean} isSilenced by the teacher */
export function silence(isSilenced) {
  silenced = isSilenced;
}

export function soundButton() {
  const attributes = { class: "option quiet", "aria-label": t("ui.sound"), "aria-pressed": `${chosen}`, "data-testid": "btn-sound" };
  const button = el("button", attributes, svg("0 0 24 24", SPEAKER));
  button.onclick = () => {
    remember("sound", (chosen = !chosen));
    button.setAttribute("aria-pressed", `${chosen}`);
    wakeAudio();
    play([784]);
  };
  for (const type of ["click", "keydown"]) addEventListener(type, wakeAudio);
  return button;
}
