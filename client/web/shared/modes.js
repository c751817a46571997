/* Generated from protocol/schema by scripts/web-types.js. */

/** @type {Record<string, Record<string, boolean>>} */
const MODES = {
  everyone: { at_tables: false, contest: false },
  race: { at_tables: false, contest: true },
  tables: { at_tables: true, contest: true },
};

/** @param {string} [mode] an unknown one counts as the default */
export const traitsOf = (mode = "") => MODES[mode] ?? Object.values(MODES)[0];
