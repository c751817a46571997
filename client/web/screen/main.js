/* The projector's page. It only shows, and the server sends it nothing secret. */
import { setClock } from "../shared/clock.js";
import { announce, byId, el, fill, refill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { showStatus } from "../shared/offline.js";
import { languagePicker } from "../shared/options.js";
import { joinAddress } from "../shared/qr.js";
import { lastHand } from "../shared/views.js";
import { loadWords, t } from "../shared/words.js";
import { sceneOf } from "./scenes.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Board, ServerMessage, State, Wall } from "../shared/messages.js" */

const NOTE_MS = 6000;
const SMALLEST_FIT = 0.2;

/** @type {State | undefined} */
let state;
/** @type {Board | undefined} */
let board;
/** @type {Wall[]} of the latest round that had any: one, or one for each band's hand */
let walls = [];
let noteTimer = 0;

/** Nobody scrolls a projector, so whatever has class `fit` shrinks until all of it shows. */
function fit() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))) {
    for (let scale = 1; scale > SMALLEST_FIT; scale *= 0.93) {
      box.style.setProperty("--fit", `${scale}`);
      const inner = /** @type {HTMLElement} */ (box.firstElementChild);
      const tooWide = [inner, ...inner.querySelectorAll(".method")].some((part) => part.scrollWidth > part.clientWidth);
      if (inner.offsetHeight <= box.clientHeight && !tooWide) break;
    }
  }
}

function draw() {
  if (!state || !board) return;
  const { round } = state;
  const scene = sceneOf(state, board, walls.filter((wall) => wall.round === round));
  if (document.body.dataset.scene !== scene.name || byId("title").textContent !== scene.title)
    announce(scene.news || scene.title);
  document.body.dataset.scene = scene.name;
  document.body.classList.toggle("wide", ["round", "sprint", "tables", "over"].includes(scene.name));
  document.body.classList.toggle("closed", !!state.outcome);
  fill(byId("title"), scene.title);
  fill(byId("held"), scene.name !== "paused" && (state.waiting ? t("ui.waiting_for_class") : state.phase === "paused" && t("ui.paused")));
  fill(byId("address"), scene.name !== "lobby" && [joinAddress(board), board.room].filter(Boolean).join(" · "));
  refill(byId("stage"), [scene.name, scene.shows], scene.stage);
  fill(byId("side"), ...scene.side);
  if (scene.update) scene.update();
  fit();
}

/** @param {Child[]} content shown for a moment */
function note(...content) {
  fill(byId("note"), ...content);
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => fill(byId("note")), NOTE_MS);
}

/**
 * Says what the next scene no longer shows: how a hand ended that had no reveal, or that a claim failed.
 * @param {State} before
 * @param {State} after
 */
function noteChange(before, after) {
  if (after.round !== before.round) note(...(before.own_hands ? [] : lastHand(before, walls[0])));
  else if (before.claim && (after.winner || after.outcome)) note();
  else if (before.claim && !after.claim) note(t("ui.buzzer.failed"));
  else if (after.claim && (!before.claim || before.claim.player !== after.claim.player)) note();
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "state") {
    if (state) noteChange(state, message);
    state = message;
    setClock(state, state.remaining_ms);
  } else if (message.type === "board") board = message;
  else if (message.type === "wall") walls = (message.part || 1) > 1 ? [...walls, message] : [message];
  else if (message.type === "error" && message.code !== "shutdown") {
    state = undefined;
    document.body.dataset.scene = "refused";
    refill(byId("stage"), message, () => [el("h2", { class: "curtain felt", role: "alert" }, message.message)]);
    return fill(byId("side"));
  } else return;
  draw();
}

const room = new URLSearchParams(location.search).get("room") || undefined;
loadWords("ui").then(() => {
  byId("full").before(languagePicker());
  new Link({ hello: () => ({ role: "screen", room }), message: receive, status: showStatus });
});
addEventListener("resize", draw);
/* eslint-disable compat/compat -- where these are missing, the button is hidden */
byId("full").hidden = !document.fullscreenEnabled;
byId("full").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
