/* Generated from protocol/schema by scripts/web-types.js. */

/**
 * @typedef {{ name: keyof import("../../shared/messages.js").Configure, kind: string, group: string,
 *   when: string[], usual: number | boolean | string, range?: [number, number], choices?: string[] }} Field
 */

/** @type {Field[]} */
export const FIELDS = [
  {"name":"mode","kind":"CHOICE","group":"play","when":[],"usual":"everyone","choices":["everyone","race","tables","sprint"]},
  {"name":"rounds","kind":"NUMBER","group":"play","when":[],"usual":10,"range":[0,10000]},
  {"name":"seconds","kind":"NUMBER","group":"play","when":[],"usual":60,"range":[0,86400]},
  {"name":"auto_next","kind":"SWITCH","group":"play","when":["!own_pace"],"usual":true},
  {"name":"reveal_seconds","kind":"NUMBER","group":"play","when":["auto_next"],"usual":8,"range":[0,600]},
  {"name":"edition","kind":"CHOICE","group":"cards","when":[],"usual":"classic","choices":["classic","double","add_subtract","multiply_divide","fractions","decimals","integers","powers","krypto","countdown"]},
  {"name":"operators","kind":"SUBSET","group":"cards","when":[],"usual":"+-*/"},
  {"name":"times_tables","kind":"SUBSET","group":"cards","when":[],"usual":""},
  {"name":"target","kind":"NUMBER","group":"cards","when":["uses_target"],"usual":24,"range":[-1000000,1000000]},
  {"name":"hand_size","kind":"NUMBER","group":"cards","when":["uses_hand_size"],"usual":4,"range":[3,6]},
  {"name":"card_min","kind":"NUMBER","group":"cards","when":["uses_card_range"],"usual":1,"range":[0,99]},
  {"name":"card_max","kind":"NUMBER","group":"cards","when":["uses_card_range"],"usual":9,"range":[0,99]},
  {"name":"levels","kind":"SWITCH","group":"cards","when":["!contest","!own_pace"],"usual":false},
  {"name":"difficulty","kind":"CHOICE","group":"cards","when":["!own_pace","!levels"],"usual":"mixed","choices":["mixed","easy","medium","hard","rising","adaptive"]},
  {"name":"fractions","kind":"SWITCH","group":"cards","when":["uses_fractions"],"usual":false},
  {"name":"decoys","kind":"SWITCH","group":"cards","when":["!own_pace","!levels"],"usual":false},
  {"name":"hands","kind":"HANDS","group":"cards","when":["!own_pace"],"usual":""},
  {"name":"practice","kind":"SWITCH","group":"play","when":["!own_pace"],"usual":false},
  {"name":"hints","kind":"SWITCH","group":"support","when":[],"usual":true},
  {"name":"free_hint","kind":"SWITCH","group":"support","when":["hints","!decoys"],"usual":false},
  {"name":"sums","kind":"SWITCH","group":"support","when":[],"usual":false},
  {"name":"preview","kind":"SWITCH","group":"support","when":["!buzzer","!sums"],"usual":true},
  {"name":"bonus","kind":"SWITCH","group":"support","when":["!contest","!own_pace"],"usual":true},
  {"name":"leaderboard","kind":"SWITCH","group":"support","when":[],"usual":true},
  {"name":"sound","kind":"SWITCH","group":"support","when":[],"usual":true},
  {"name":"table_size","kind":"NUMBER","group":"tables","when":["at_tables"],"usual":4,"range":[2,6]},
  {"name":"seating","kind":"CHOICE","group":"tables","when":["at_tables"],"usual":"random","choices":["random","group","rating"]},
  {"name":"stage_rounds","kind":"NUMBER","group":"tables","when":["at_tables"],"usual":5,"range":[1,100]},
  {"name":"ladder","kind":"SWITCH","group":"tables","when":["at_tables"],"usual":false},
  {"name":"knockout","kind":"SWITCH","group":"tables","when":["at_tables"],"usual":false},
  {"name":"buzzer","kind":"SWITCH","group":"buzzer","when":["contest"],"usual":false},
  {"name":"claim_seconds","kind":"NUMBER","group":"buzzer","when":["buzzer"],"usual":3,"range":[1,60]},
  {"name":"finish_seconds","kind":"NUMBER","group":"buzzer","when":["buzzer"],"usual":15,"range":[1,300]},
  {"name":"teams","kind":"CHOICE","group":"together","when":[],"usual":"off","choices":["off","groups","auto"]},
  {"name":"team_count","kind":"NUMBER","group":"together","when":["teams=auto"],"usual":2,"range":[2,8]},
  {"name":"goal","kind":"NUMBER","group":"together","when":[],"usual":0,"range":[0,100000000]},
];
