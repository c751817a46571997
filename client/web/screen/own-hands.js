/* The projector while pupils have hands of their own. It is sent none of them until a round closes. */
import { drawExpression, drawHand } from "../shared/cards.js";
import { byId, el, fill, svg } from "../shared/dom.js";
import { facesOf, isPlain } from "../shared/puzzle.js";
import { writeNumber } from "../shared/spoken.js";
import { generalRules, number, outcomeTitle, roundTitle } from "../shared/views.js";
import { t } from "../shared/words.js";
import { drawProgress, drawRules, drawScores, fitted } from "./parts.js";

/** @import { State, Wall } from "../shared/messages.js" */
/** @import { Scene } from "./parts.js" */

const ROCKET =
  "M60 16C52 6 38 4 24 8L14 1H5l7 11-2 1v6l2 1-7 11h9l10-7c14 4 28 2 36-8zM41 11a5 5 0 1 0 .1 0zM8 13 0 16l8 3z";
const FLAG = "M3 0h2v2l15 5-15 5v12H3z";
const CARD_BACKS = 4;
/** So many tiles still have room for a second method. */
const FEW_HANDS = 3;

/** @param {State} state */
const drawOwnRules = (state) => (isPlain(state) ? [] : [drawRules(generalRules(state))]);

/** @param {State} state */
function showJourney({ total = 0, goal = 1, hands_solved = 0, solved }) {
  const way = Math.min(1, Math.max(0, total) / goal);
  const aim = t(total < goal ? "ui.goal" : "ui.goal_reached", number(total), number(goal));
  const journey = byId("journey");
  journey.style.setProperty("--way", `${way}`);
  journey.classList.toggle("arrived", way === 1);
  fill(byId("solves"), el("b", "", number(hands_solved)), " ", t("ui.rocket.solved", hands_solved));
  fill(byId("aim"), el("b", "", aim), solved > 0 && el("p", "", t("ui.rocket.finished", solved)));
}

/** The class flies to the moon together. The rocket lasts between snapshots, so that it glides.
 * @type {(state: State) => Scene} */
export function sprint(state) {
  const journey = () =>
    el(
      "div",
      { id: "journey", "aria-hidden": "true" },
      el("i", "earth"),
      el("div", "way", el("i", "trail"), el("i", "rocket", svg("0 0 60 32", ROCKET))),
      el("i", "moon", svg("0 0 20 24", FLAG)),
    );
  return {
    name: "sprint",
    title: t("ui.rocket.title"),
    shows: state.match,
    stage: () => [el("div", "sprint felt", fitted(el("h2", { id: "solves" }), journey(), el("div", { id: "aim" }), ...drawOwnRules(state)))],
    update: () => showJourney(state),
    side: drawScores({ ...state, goal: undefined }),
  };
}

/** @type {(state: State) => Scene} */
export function bandsRound(state) {
  return {
    name: "round",
    title: roundTitle(state),
    news: t("ui.cards_hidden"),
    shows: state.round,
    stage() {
      const backs = Array.from({ length: CARD_BACKS }, () => el("span", "card back"));
      const content = [el("h2", "", t("ui.cards_hidden")), el("div", "hand", ...backs), ...drawOwnRules(state), el("div", { id: "progress" })];
      const table = el("div", "table felt dealt", fitted(...content));
      table.style.setProperty("--count", `${CARD_BACKS}`);
      return [table];
    },
    update: () => fill(byId("progress"), ...drawProgress(state)),
    side: drawScores(state),
  };
}

/**
 * How many found a method is left out, since it would tell how few had the easiest hand.
 * @type {(wall: Wall, edition: string | undefined, methods: number) => HTMLElement}
 */
function drawBand(wall, edition, methods) {
  const about = { edition, faces: facesOf(wall) };
  const lines = wall.methods
    .slice(0, methods)
    .map(({ expr, found }) => el("h3", "maths", drawExpression(expr, about), writeNumber(` = ${wall.target}`), found > 0 && el("span", { role: "img", "aria-label": t("ui.found") }, " ✓")));
  return el("li", wall.methods.some(({ found }) => found) ? "method band" : "method band unfound", drawHand(about.faces), ...lines);
}

/** @type {(state: State, walls: Wall[]) => Scene} */
export function bandsReveal(state, walls) {
  const methods = walls.length > FEW_HANDS ? 1 : 2;
  const count = el("p", "", t("ui.solved_of", state.solved, state.players));
  return {
    name: "reveal",
    title: roundTitle(state),
    news: outcomeTitle(state),
    shows: [state.round, walls],
    stage: () => [fitted(el("ul", "wall plain", ...walls.map((wall) => drawBand(wall, state.edition, methods))))],
    side: [el("div", "recap felt", el("h2", "", outcomeTitle(state)), count), ...drawScores(state)],
  };
}
