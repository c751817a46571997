/* A first visit's guided hand: a finger points at each thing to tap, and nothing else answers. */
import { drawExpression, paintCard } from "../shared/cards.js";
import { addStyles, el, fill } from "../shared/dom.js";
import { t } from "../shared/words.js";

const CARDS = [1, 2, 3];
const TARGET = 6;
const TAPS = ["1", "+", "2", "+", "3", "check"];
const ADMIRE_MS = 1800;

addStyles("/play/guide.css");

/** @param {() => void} done */
export function drawGuide(done) {
  let taps = 0;
  const written = el("p", "written");
  /** @type {Record<string, HTMLButtonElement>} */
  const keys = {
    "+": el("button", { class: "plus", "aria-label": t("ui.key.add") }, drawExpression("+")),
    check: el("button", "primary", `✓ ${t("ui.key.check")}`),
  };
  for (const card of CARDS) keys[card] = paintCard(el("button"), card);

  function update() {
    for (const [name, key] of Object.entries(keys)) {
      key.disabled = name !== TAPS[taps];
      key.classList.toggle("pointed", !key.disabled);
      key.classList.toggle("used", CARDS.includes(Number(name)) && TAPS.indexOf(name) < taps);
    }
    const isDone = taps === TAPS.length;
    const sum = TAPS.slice(0, Math.min(taps, TAPS.length - 1)).join("");
    fill(written, drawExpression(taps >= TAPS.length - 1 ? `${sum}=${TARGET}` : sum), isDone && " 🎉");
    written.classList.toggle("good", isDone);
    if (isDone) setTimeout(done, ADMIRE_MS);
    else if (taps > 0) keys[TAPS[taps]].focus({ preventScroll: true });
  }

  for (const key of Object.values(keys))
    key.onclick = () => {
      taps++;
      update();
    };
  update();
  return el(
    "section",
    { class: "guide stack", "data-testid": "guide" },
    el("div", "felt stack", el("h2", "", t("ui.guide", TARGET)), el("div", "hand dealt", ...CARDS.map((card) => keys[card]))),
    written,
    el("div", "taps", keys["+"], keys.check),
  );
}
