/* The lesson: a way to start or the running match, the pupils, and how to join. */
import { el, refill } from "../../shared/dom.js";
import { drawBracket, drawTables } from "../../shared/tables.js";
import { drawTogether } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { heading, icon, nameChips } from "../kit/controls.js";
import { isSprint, live, matchIsRunning } from "../session.js";
import { gridPanel } from "./grid.js";
import { joinPanel } from "./join.js";
import { nowPanel, resultPanel } from "./now.js";
import { startPanel } from "./presets.js";
import { registerPanel } from "./register.js";

/** @import { View } from "../session.js" */

/** @returns {View} */
function tournamentPanel() {
  const element = el("div", "tournament stack");
  return {
    element,
    update() {
      const { tables, bracket } = live.discreet ? { tables: undefined, bracket: undefined } : live.board;
      const playing = matchIsRunning() ? tables : undefined;
      refill(element, [playing, bracket, live.state.champion, live.state.scores_hidden], () => [drawTables(playing, live.state), drawBracket(bracket, live.state)]);
    },
  };
}

/** @returns {View} */
function togetherPanel() {
  const element = el("div", "together stack");
  function update() {
    // A sprint's own panel shows its goal.
    const state = isSprint() && matchIsRunning() ? { ...live.state, goal: undefined } : live.state;
    refill(element, [state.teams, state.goal, state.total], () => drawTogether(state));
  }
  return { element, update };
}

/** @returns {View} */
function outdatedPanel() {
  const element = el("div", { class: "outdated notice warn", role: "status" });
  return {
    element,
    update() {
      const names = [...live.seats.values()].filter(({ outdated }) => outdated).map(({ name }) => name);
      const named = live.discreet ? [] : names;
      refill(element, [names.length, named], () =>
        names.length ? [el("p", "with-icon", icon("warning"), t("host.outdated", names.length)), named.length > 0 && nameChips(t("host.pupils"), named)] : [],
      );
    },
  };
}

/** @returns {View} */
export function lessonView() {
  const main = [outdatedPanel(), resultPanel(), startPanel(), nowPanel(), tournamentPanel(), gridPanel()];
  const side = [togetherPanel(), joinPanel(), registerPanel()];
  const title = heading(t("host.tab.lesson"));
  title.className = "unseen";
  const columns = [main, side].map((panels) => el("div", "stack", ...panels.map(({ element }) => element)));
  return {
    element: el("div", "lesson", title, ...columns),
    update: () => [...main, ...side].forEach((panel) => panel.update?.()),
  };
}
