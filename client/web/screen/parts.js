/* What several of the projector's scenes show. */
import { el } from "../shared/dom.js";
import { traitsOf } from "../shared/modes.js";
import { drawLeaders, drawTogether } from "../shared/views.js";
import { t } from "../shared/words.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { State } from "../shared/messages.js" */

/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {string} title
 * @property {string} [news] for screen readers, if the title is not enough
 * @property {unknown} shows the stage is drawn again, with its animations, only when this changes
 * @property {() => Child[]} stage
 * @property {() => void} [update] for what changes within a stage
 * @property {Child[]} side
 */

const MOST_TEAMS_BESIDE_LEADERS = 4;

/** @param {Child[]} content shrunk to fit its box */
export const fitted = (...content) => el("div", "fit", el("div", "", ...content));

/** @param {string} line */
export const drawRules = (line) => el("p", { class: "rules", "data-testid": "rules" }, line);

/**
 * @param {State} state
 * @param {Child} [standings] in place of the leaders
 */
export function drawScores(state, standings) {
  const { phase, tied = [], more_tied = 0 } = state;
  // Twelve names would be too small to read beside a hand, so until the end the last seven are counted.
  const list = drawLeaders(phase === "over" ? state : { ...state, tied: [], more_tied: tied.length + more_tied });
  // Where teams compete, theirs are the scores that the back row must be able to read.
  const crowded = phase !== "over" && (state.teams || []).length > MOST_TEAMS_BESIDE_LEADERS;
  const leaders = state.leaders.length > 0 && !crowded && el("section", "panel", el("h2", "", t("ui.leaders")), list);
  const panels = [standings == null ? leaders : standings, ...drawTogether(state)].filter(Boolean);
  return panels.length ? [fitted(...panels)] : [];
}

/** @param {State} state */
export function drawProgress({ mode, solved, players, claim, skip_votes = 0, skip_needed = 0, decoys }) {
  const aside = skip_votes ? t("ui.votes", skip_votes, skip_needed) : decoys && t("ui.decoys");
  const { contest } = traitsOf(mode);
  const usual = contest ? t("ui.first_wins") : t("ui.solved_of", solved, players);
  const main = claim ? `✋ ${t("ui.buzzer.taken", claim.name)}` : usual;
  const bar = !contest && el("progress", { max: Math.max(players, solved, 1), value: solved, "aria-label": main });
  return [el("b", "", main), bar, aside && el("p", "", aside)];
}
