/* What to practise: the edition, and the signs and times tables that narrow it. */
import { el, refill } from "../../shared/dom.js";
import { EDITIONS, editionOf } from "../../shared/editions.js";
import { traitsOf } from "../../shared/modes.js";
import { writeNumber } from "../../shared/spoken.js";
import { generalRules } from "../../shared/views.js";
import { t } from "../../shared/words.js";
import { complain, confirm } from "../kit/dialog.js";
import { steerByArrows } from "../kit/focus.js";
import { line } from "../kit/format.js";
import { drawPuzzle } from "../kit/puzzle.js";
import { command, live, request } from "../session.js";

/** @import { Configure } from "../../shared/messages.js" */

/** @type {Record<string, { name: string, glyph: string }>} */
export const SIGNS = {
  "+": { name: "add", glyph: "+" },
  "-": { name: "sub", glyph: "−" },
  "*": { name: "mul", glyph: "×" },
  "/": { name: "div", glyph: "÷" },
};
const ALL_SIGNS = Object.keys(SIGNS).join("");
const ANY_AGE = 99;

/** @param {Configure} settings the signs that its edition and its `operators` both allow */
export const allowedSigns = ({ edition, operators = ALL_SIGNS }) => [...editionOf(edition).signs].filter((sign) => operators.includes(sign)).join("");

/** @param {Configure} settings whether times tables can come up */
export const multiplies = (settings) => /[*/]/.test(allowedSigns(settings));

/** @param {string} [edition] in a report, the default goes without saying */
export const editionNote = (edition) => (edition === "mixed" ? t("host.edition.mixed") : editionOf(edition) !== editionOf() && t(`ui.edition.${edition}`));

/** @param {{ mode: string, knockout?: boolean }} match */
export const gameName = ({ mode, knockout }) => t(knockout ? "host.preset.knockout" : `host.mode.${mode}`);

/** @param {Configure} settings whether the ladder chooses the cards, in place of their range */
export function dealsByLevel({ mode, levels, difficulty }) {
  const { own_pace, contest } = traitsOf(mode);
  return !!own_pace || (!!levels && !contest) || difficulty === "adaptive";
}

/**
 * Says all that decides which hands are dealt, but for their difficulty.
 * @param {Configure} settings
 * @param {boolean} [byLevel]
 */
export function describeCards(settings, byLevel) {
  const { edition, hand_size = 0, card_min = 0, card_max = 0, target = 0, fractions, times_tables } = settings;
  const traits = editionOf(edition);
  const signs = allowedSigns(settings);
  const fixed = traits.uses_card_range ? t("host.cards_summary", hand_size, card_min, card_max, target) : traits.uses_target && t("ui.make", writeNumber(`${target}`));
  return line(
    editionNote(edition),
    byLevel ? t("host.cards_by_level") : fixed,
    !byLevel && traits.uses_fractions && fractions && t("host.with_fractions"),
    signs !== traits.signs && t("host.only_signs", [...signs].map((sign) => SIGNS[sign].glyph).join(" ")),
    times_tables && t("host.with_tables", times_tables.replaceAll(" ", ", ")),
  );
}

/**
 * Signs and times tables that would leave the new edition no hand are dropped. The teacher's own
 * hands took work, so those go only after a question.
 * @param {string} edition
 */
export async function chooseEdition(edition) {
  const { hands, ...settings } = live.console.settings ?? {};
  const operators = allowedSigns({ ...settings, edition }) ? undefined : ALL_SIGNS;
  const times_tables = multiplies({ edition, operators: operators ?? settings.operators }) ? undefined : "";
  const change = { edition, operators, times_tables };
  const reply = await request("configure", change);
  if (reply.type === "ok") return;
  if (!hands || reply.code === "offline") return complain(reply.message);
  const cause = [el("p", "", t("host.edition.unsuited", t(`ui.edition.${edition}`))), el("p", "notice warn", reply.message)];
  confirm(t("host.edition.ask"), cause, t("host.edition.drop"), () => command("configure", { ...change, hands: "" }));
}

/** @param {string} edition */
function drawTile(edition) {
  const { ages, sample, sample_target } = EDITIONS[edition];
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || chooseEdition(edition);
  return el(
    "button",
    { type: "button", class: "edition", "data-edition": edition, "data-cards": sample.length, onclick },
    el("b", "", t(`ui.edition.${edition}`)),
    drawPuzzle({ faces: sample, target: sample_target }),
    el("small", "", ages[1] < ANY_AGE ? t("host.ages", ...ages) : t("host.ages_from", ages[0])),
  );
}

/** @returns {import("../session.js").View} */
export function editionTiles() {
  const tiles = Object.keys(EDITIONS).map(drawTile);
  const grid = el("div", { class: "editions", role: "toolbar", "aria-label": t("host.set.edition") }, ...tiles);
  const rules = el("p", { class: "rules muted", role: "status" });
  steerByArrows(grid);
  return {
    element: el("div", "stack topic", grid, rules),
    update() {
      const { settings = {} } = live.console;
      const { edition, target } = settings;
      for (const tile of tiles) {
        const chosen = tile.dataset.edition === edition;
        tile.setAttribute("aria-pressed", String(chosen));
        if (!grid.contains(document.activeElement)) tile.tabIndex = chosen ? 0 : -1;
      }
      const text = generalRules({ edition, target, operators: allowedSigns(settings) });
      refill(rules, text, () => [text]);
    },
  };
}
