/* The round's clock and its fuse, on a page that has #clock and #fuse. */
import { Countdown, clockText } from "./countdown.js";
import { announce, byId } from "./dom.js";
import { t } from "./words.js";

/** @import { State } from "./messages.js" */

const LOW_SECONDS = 10;

/** @type {State} */
let state;

const countdown = new Countdown((seconds) => {
  const clock = byId("clock");
  const racing = state.phase === "round" && seconds !== undefined;
  let text = seconds === undefined ? "" : clockText(seconds);
  if (state.phase === "reveal") text = seconds === undefined ? "" : t("ui.next_in", seconds);
  // The reveal may be waiting for a pupil who has more time, and who is not to be named.
  else if (racing && !seconds) text = t("ui.finishing");
  if (racing && seconds === LOW_SECONDS && clock.textContent !== text) announce(t("ui.seconds_left", seconds));
  clock.textContent = text;
  clock.classList.toggle("low", racing && seconds <= LOW_SECONDS);
  byId("fuse").hidden = !racing || !state.total_ms;
  byId("fuse").style.width = racing ? `${Math.min(100, (100000 * seconds) / (state.total_ms || 1))}%` : "";
});

/**
 * @param {State} snapshot
 * @param {number | undefined} ms the time left in its round
 */
export function setClock(snapshot, ms) {
  state = snapshot;
  if (state.phase === "round" || state.phase === "paused") countdown.set(ms, state.phase === "round");
  else countdown.set(state.phase === "reveal" ? state.next_ms : undefined);
}
