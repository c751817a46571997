/* Generated from protocol/schema by scripts/web-types.js. */

/**
 * @typedef {{ name: keyof import("../../shared/messages.js").Configure, kind: string, group: string,
 *   when: string[], range?: [number, number], choices?: string[] }} Field
 */

/** @type {Field[]} */
export const FIELDS = [
  {"name":"mode","kind":"CHOICE","group":"play","when":[],"choices":["everyone","race","tables","sprint"]},
  {"name":"rounds","kind":"NUMBER","group":"play","when":[],"range":[0,10000]},
  {"name":"seconds","kind":"NUMBER","group":"play","when":[],"range":[0,86400]},
  {"name":"auto_next","kind":"SWITCH","group":"play","when":["!own_pace"]},
  {"name":"reveal_seconds","kind":"NUMBER","group":"play","when":["auto_next"],"range":[0,600]},
  {"name":"edition","kind":"CHOICE","group":"cards","when":[],"choices":["classic","double","add_subtract","multiply_divide","fractions","decimals","integers","powers","krypto","countdown"]},
  {"name":"operators","kind":"SUBSET","group":"cards","when":[]},
  {"name":"times_tables","kind":"SUBSET","group":"cards","when":[]},
  {"name":"target","kind":"NUMBER","group":"cards","when":["uses_target"],"range":[-1000000,1000000]},
  {"name":"hand_size","kind":"NUMBER","group":"cards","when":["uses_hand_size"],"range":[3,6]},
  {"name":"card_min","kind":"NUMBER","group":"cards","when":["uses_card_range"],"range":[0,99]},
  {"name":"card_max","kind":"NUMBER","group":"cards","when":["uses_card_range"],"range":[0,99]},
  {"name":"levels","kind":"SWITCH","group":"cards","when":["!contest","!own_pace"]},
  {"name":"difficulty","kind":"CHOICE","group":"cards","when":["!own_pace","!levels"],"choices":["mixed","easy","medium","hard","rising","adaptive"]},
  {"name":"fractions","kind":"SWITCH","group":"cards","when":["uses_fractions"]},
  {"name":"decoys","kind":"SWITCH","group":"cards","when":["!own_pace","!levels"]},
  {"name":"hands","kind":"HANDS","group":"cards","when":["!own_pace"]},
  {"name":"practice","kind":"SWITCH","group":"play","when":["!own_pace"]},
  {"name":"hints","kind":"SWITCH","group":"support","when":[]},
  {"name":"free_hint","kind":"SWITCH","group":"support","when":["hints","!decoys"]},
  {"name":"sums","kind":"SWITCH","group":"support","when":[]},
  {"name":"preview","kind":"SWITCH","group":"support","when":["!buzzer","!sums"]},
  {"name":"bonus","kind":"SWITCH","group":"support","when":["!contest","!own_pace"]},
  {"name":"leaderboard","kind":"SWITCH","group":"support","when":[]},
  {"name":"sound","kind":"SWITCH","group":"support","when":[]},
  {"name":"table_size","kind":"NUMBER","group":"tables","when":["at_tables"],"range":[2,6]},
  {"name":"seating","kind":"CHOICE","group":"tables","when":["at_tables"],"choices":["random","group","rating"]},
  {"name":"stage_rounds","kind":"NUMBER","group":"tables","when":["at_tables"],"range":[1,100]},
  {"name":"ladder","kind":"SWITCH","group":"tables","when":["at_tables"]},
  {"name":"knockout","kind":"SWITCH","group":"tables","when":["at_tables"]},
  {"name":"buzzer","kind":"SWITCH","group":"buzzer","when":["contest"]},
  {"name":"claim_seconds","kind":"NUMBER","group":"buzzer","when":["buzzer"],"range":[1,60]},
  {"name":"finish_seconds","kind":"NUMBER","group":"buzzer","when":["buzzer"],"range":[1,300]},
  {"name":"teams","kind":"CHOICE","group":"together","when":[],"choices":["off","groups","auto"]},
  {"name":"team_count","kind":"NUMBER","group":"together","when":["teams=auto"],"range":[2,8]},
  {"name":"goal","kind":"NUMBER","group":"together","when":[],"range":[0,100000000]},
];
