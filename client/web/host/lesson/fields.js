/* Every setting of a room, as the form shows it. Its words are `host.set.NAME`, and a test holds
 * the names, ranges and choices to protocol/schema/settings.def. */

/** @import { Configure } from "../../shared/messages.js" */

/**
 * A number has a `range` and a choice has `choices`. Any other but `hands` is a switch.
 * @typedef {object} Field
 * @property {keyof Configure} name
 * @property {[number, number]} [range]
 * @property {string[]} [choices]
 * @property {boolean} [help] it has a line of help, `host.set.NAME.help`
 * @property {(settings: Configure) => unknown} [when] it shows only while it has an effect
 */

/** @param {Configure} settings */
const atTables = ({ mode }) => mode === "tables";
/** @param {Configure} settings */
const isRace = ({ mode }) => mode !== "everyone";
/** @param {Configure} settings */
const buzzes = (settings) => isRace(settings) && settings.buzzer;

/** @type {Record<string, Field[]>} */
export const GROUPS = {
  play: [
    { name: "mode", choices: ["everyone", "race", "tables"] },
    { name: "rounds", range: [0, 10000], help: true },
    { name: "seconds", range: [0, 86400], help: true },
    { name: "practice" },
    { name: "auto_next" },
    { name: "reveal_seconds", range: [0, 600], when: ({ auto_next }) => auto_next },
  ],
  tables: [
    { name: "table_size", range: [2, 6], when: atTables },
    { name: "stage_rounds", range: [1, 100], help: true, when: atTables },
    { name: "seating", choices: ["random", "group", "rating"], when: atTables },
    { name: "ladder", when: atTables },
    { name: "knockout", help: true, when: atTables },
  ],
  cards: [
    { name: "difficulty", choices: ["mixed", "easy", "medium", "hard", "rising"] },
    { name: "target", range: [-1000000, 1000000] },
    { name: "hand_size", range: [3, 6] },
    { name: "card_min", range: [0, 99] },
    { name: "card_max", range: [0, 99] },
    { name: "fractions" },
    { name: "decoys", help: true },
    { name: "hands", help: true },
  ],
  support: [
    { name: "hints" },
    { name: "preview", when: (settings) => !buzzes(settings) },
    { name: "bonus", when: (settings) => !isRace(settings) },
    { name: "leaderboard" },
  ],
  together: [
    { name: "teams", choices: ["off", "groups", "auto"] },
    { name: "team_count", range: [2, 8], when: ({ teams }) => teams === "auto" },
    { name: "goal", range: [0, 100000000], help: true },
  ],
  buzzer: [
    { name: "buzzer", help: true, when: isRace },
    { name: "claim_seconds", range: [1, 60], when: buzzes },
    { name: "finish_seconds", range: [1, 300], when: buzzes },
  ],
};
