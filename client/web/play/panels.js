/* What the play page shows around the pad. A `view` is the phase as one player has it. */
import { el } from "../shared/dom.js";
import { drawPodium } from "../shared/podium.js";
import { drawLeaders, drawSeated, drawTogether, generalRules, outcomeTitle } from "../shared/views.js";
import { drawWall } from "../shared/wall.js";
import { t } from "../shared/words.js";

/** @import { State, Wall, You } from "../shared/messages.js" */

const WALL_METHODS = 4;

/** @type {(state: State, you: You) => string} a table can be done while the others play on */
export function viewOf({ phase, winner, skip_votes = 0, skip_needed = Infinity }, { watching }) {
  if (phase !== "round" && phase !== "reveal") return phase;
  if (watching) return "watching";
  return winner || skip_votes >= skip_needed ? "reveal" : phase;
}

/** @param {State} state */
export function headline(state) {
  const { phase, target } = state;
  if (phase === "reveal") return outcomeTitle(state);
  if (phase === "round") return t("ui.make", target);
  return t(phase === "paused" ? "ui.paused" : phase === "over" ? "ui.well_played" : "ui.ready");
}

/** @type {(state: State, you: Partial<You>) => string} what to do or know in an open round */
export function advice({ skip_votes, skip_needed = 0, decoys }, { solved, bonuses_left, near_value }) {
  if (solved) return t(bonuses_left ? "ui.another_way" : "ui.wait_for_others");
  if (skip_votes) return t("ui.votes", skip_votes, skip_needed);
  if (near_value !== undefined) return t("ui.near", near_value);
  return decoys ? t("ui.decoys") : "";
}

/**
 * What takes the place of the keys.
 * @param {string} view
 * @param {State} state
 * @param {Wall | undefined} wall
 * @param {string} name the player's
 */
export function drawStage(view, state, wall, name) {
  if (view === "round") return [];
  if (state.waiting) return [el("div", "panel", el("h2", "", headline(state)), el("p", "", t("ui.waiting_for_class")))];
  if (state.phase === "reveal") return [el("h2", "", headline(state)), ...drawWall(state, wall, WALL_METHODS)];
  if (view === "over") return [drawPodium(state)];
  let lines = [state.cancelled ? t("ui.cancelled") : t("ui.welcome", name), generalRules(state), t("ui.waiting")];
  if (view === "paused") lines = [t("ui.look_up"), t("ui.work_kept")];
  if (view === "reveal") lines = [outcomeTitle(state), t("ui.other_tables")];
  return [el("div", "panel", ...lines.map((line, i) => el(i ? "p" : "h2", "", line)))];
}

/**
 * @param {string} view
 * @param {State} state
 * @param {number | undefined} me the player's seat
 */
export function drawScores(view, state, me) {
  const { seated, leaders, champion, table = 0 } = state;
  const atTable = view !== "over" && view !== "watching" && !!(seated && seated.length);
  // A knockout's places are not those of its points.
  const shown = atTable || (!champion && leaders.length > 0);
  const heading = el("h2", "", atTable ? t("ui.table", table) : t("ui.leaders"));
  const list = atTable ? drawSeated(seated, state, me) : drawLeaders(state, me);
  return [shown && el("section", `panel ${atTable ? "seated" : "leaders"}`, heading, list), ...drawTogether(state)];
}
