/* What the play page shows around the pad. A `view` is the phase as one player has it. */
import { el } from "../shared/dom.js";
import { traitsOf } from "../shared/modes.js";
import { drawPodium } from "../shared/podium.js";
import { drawLeaders, drawSeated, drawTogether, generalRules, outcomeTitle, roundTitle } from "../shared/views.js";
import { drawWall } from "../shared/wall.js";
import { t } from "../shared/words.js";

/** @import { EndCard, State, Wall, You } from "../shared/messages.js" */

const WALL_METHODS = 4;

/** @type {(state: State, you: You) => string} a table can be done while the others play on */
export function viewOf({ phase, mode, turn = 0, rounds, winner, skip_votes = 0, skip_needed = Infinity }, { watching }) {
  if (phase !== "round" && phase !== "reveal") return phase;
  // The keys stay where they are while a sprint's next hand is on its way.
  if (traitsOf(mode).own_pace) return phase === "reveal" && rounds && turn >= rounds ? "finished" : "round";
  if (watching) return "watching";
  return winner || skip_votes >= skip_needed ? "reveal" : phase;
}

/** @param {State} state */
export function titleOf(state) {
  const { phase, mode, turn, rounds } = state;
  if (phase === "lobby" || phase === "over") return "";
  if (!traitsOf(mode).own_pace) return roundTitle(state);
  return !turn ? "" : rounds ? t("ui.hand_of", turn, rounds) : t("ui.hand", turn);
}

/** @type {(view: string, state: State) => string} */
export function progressOf(view, { phase, mode, solved, players }) {
  const { contest, own_pace } = traitsOf(mode);
  if (phase === "lobby") return t("ui.players", players);
  return view === "round" && !contest && !own_pace ? t("ui.solved_of", solved, players) : "";
}

/** @param {State} state */
export function headline(state) {
  const { phase, target } = state;
  if (phase === "reveal") return traitsOf(state.mode).own_pace ? "" : outcomeTitle(state);
  if (phase === "round") return t("ui.make", target);
  return t(phase === "paused" ? "ui.paused" : phase === "over" ? "ui.well_played" : "ui.ready");
}

/** @type {(state: State, you: Partial<You>) => string} what to do or know in an open round */
export function advice({ skip_votes, skip_needed = 0, decoys, mode }, { solved, voted, bonuses_left, near_value }) {
  if (traitsOf(mode).own_pace) return "";
  if (voted && skip_votes) return t("ui.voted", skip_votes, skip_needed);
  if (solved) return t(bonuses_left ? "ui.another_way" : "ui.wait_for_others");
  if (skip_votes) return t("ui.votes", skip_votes, skip_needed);
  if (near_value !== undefined) return t("ui.near", near_value);
  return decoys ? t("ui.decoys") : "";
}

/** @param {EndCard} card */
const drawEndCard = ({ lines }) =>
  el("ul", { class: "panel plain praise", "data-testid": "end-card" }, ...lines.map(({ message }) => el("li", "", message)));

/**
 * What takes the place of the keys.
 * @param {string} view
 * @param {State} state
 * @param {{ wall?: Wall, end_card?: EndCard, name: string, solved: number }} own the player's
 */
export function drawStage(view, state, { wall, end_card, name, solved }) {
  if (view === "round" || view === "practice") return [];
  if (view === "over") return [!!end_card && end_card.match === state.match && drawEndCard(end_card), drawPodium(state)];
  let lines = [state.cancelled ? t("ui.cancelled") : t("ui.welcome", name), generalRules(state), t("ui.waiting")];
  if (state.waiting) lines = [headline(state), t("ui.waiting_for_class")];
  else if (view === "finished") lines = [`🏁 ${t("ui.finished", solved)}`, t("ui.others_playing")];
  else if (state.phase === "reveal") return [el("h2", "", headline(state)), ...drawWall(state, wall, WALL_METHODS)];
  else if (view === "paused") lines = [t("ui.look_up"), t("ui.work_kept")];
  else if (view === "reveal") lines = [outcomeTitle(state), t("ui.other_tables")];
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
