/* Generated from protocol/schema by scripts/web-types.js. */

const USUAL = {"mode":"everyone","rounds":10,"seconds":60,"auto_next":true,"reveal_seconds":8,"levels":false,"difficulty":"rising","practice":false,"hints":true,"free_hint":true,"preview":true,"bonus":true,"leaderboard":true,"ladder":false,"knockout":false,"buzzer":false,"teams":"off","goal":0};

/** @type {Record<string, import("../../shared/messages.js").Configure & { rounds: number, seconds: number }>} */
export const PRESETS = {
  sprint: { ...USUAL, "mode":"sprint","rounds":0,"seconds":600,"leaderboard":false },
  warm_up: { ...USUAL, "rounds":5,"seconds":90,"difficulty":"easy","practice":true,"leaderboard":false },
  match: { ...USUAL, "levels":true },
  race: { ...USUAL, "mode":"race","seconds":45,"difficulty":"mixed","hints":false },
  tables: { ...USUAL, "mode":"tables","seating":"rating","ladder":true,"stage_rounds":5 },
  knockout: { ...USUAL, "mode":"tables","seating":"random","knockout":true,"rounds":6,"stage_rounds":3,"difficulty":"mixed","hints":false },
  teams: { ...USUAL, "levels":true,"teams":"auto" },
};
