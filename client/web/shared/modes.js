/* Generated from protocol/schema by scripts/web-types.js. */

/** @type {Record<string, Record<string, boolean>>} */
const MODES = {
  everyone: { at_tables: false, own_pace: false, contest: false },
  race: { at_tables: false, own_pace: false, contest: true },
  tables: { at_tables: true, own_pace: false, contest: true },
  sprint: { at_tables: false, own_pace: true, contest: false },
};

/** @param {string} [mode] an unknown one counts as the default */
export const traitsOf = (mode = "") => MODES[mode] || Object.values(MODES)[0];
