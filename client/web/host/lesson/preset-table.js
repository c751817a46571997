/* Generated from protocol/schema by scripts/web-types.js. */

const USUAL = {"mode":"everyone","rounds":8,"seconds":75,"auto_next":true,"reveal_seconds":8,"levels":false,"difficulty":"adaptive","practice":false,"hints":true,"free_hint":true,"preview":true,"bonus":true,"leaderboard":true,"ladder":false,"knockout":false,"buzzer":false,"teams":"off","goal":0};

/** @type {Record<string, import("../../shared/messages.js").Configure & { rounds: number, seconds: number }>} */
export const PRESETS = {
  sprint: { ...USUAL, "mode":"sprint","rounds":0,"seconds":600,"leaderboard":false },
  warm_up: { ...USUAL, "rounds":5,"seconds":90,"levels":true,"practice":true,"leaderboard":false },
  match: { ...USUAL, "levels":true },
  race: { ...USUAL, "mode":"race","rounds":10,"seconds":45,"hints":false },
  tables: { ...USUAL, "mode":"tables","rounds":10,"seconds":60,"seating":"rating","ladder":true,"stage_rounds":5 },
  knockout: { ...USUAL, "mode":"tables","seating":"random","knockout":true,"rounds":6,"seconds":60,"stage_rounds":3,"hints":false },
  teams: { ...USUAL, "levels":true,"teams":"auto" },
};
