/* Generated from common/maths/editions.def by scripts/web-types.js. */

/**
 * @typedef {{
 *   rules: string,
 *   ages: number[],
 *   sample: string[],
 *   sample_target: number,
 *   signs: string,
 *   near: number,
 *   card_range: number[],
 *   spare_cards?: boolean,
 *   steps_not_negative?: boolean,
 *   steps_not_zero?: boolean,
 *   steps_one_power?: boolean,
 *   steps_whole?: boolean,
 *   typing_decimals?: boolean,
 *   typing_fractions?: boolean,
 *   typing_negatives?: boolean,
 *   typing_powers?: boolean,
 *   uses_card_range?: boolean,
 *   uses_fractions?: boolean,
 *   uses_hand_size?: boolean,
 *   uses_target?: boolean,
 * }} Edition
 */

/** @type {Record<string, Edition>} */
export const EDITIONS = {
  classic: {rules:"rules.classic",ages:[9,99],sample:["1","3","4","7"],sample_target:24,signs:"+-*/",near:0,card_range:[0,99],uses_target:true,uses_hand_size:true,uses_card_range:true,uses_fractions:true},
  double: {rules:"rules.classic",ages:[10,99],sample:["2","4","13","17"],sample_target:24,signs:"+-*/",near:0,card_range:[-999,999],uses_target:true,uses_fractions:true},
  add_subtract: {rules:"rules.not_negative",ages:[6,8],sample:["3","8","9"],sample_target:14,signs:"+-",near:0,card_range:[0,999],steps_not_negative:true},
  multiply_divide: {rules:"rules.whole",ages:[8,10],sample:["2","6","8"],sample_target:24,signs:"*/",near:0,card_range:[0,999],steps_whole:true},
  fractions: {rules:"rules.classic",ages:[11,14],sample:["1/2","3","4","5"],sample_target:24,signs:"+-*/",near:0,card_range:[-999,999],uses_target:true,typing_fractions:true},
  decimals: {rules:"rules.classic",ages:[11,14],sample:["0.5","2","5","7"],sample_target:24,signs:"+-*/",near:0,card_range:[-999,999],uses_target:true,typing_decimals:true},
  integers: {rules:"rules.classic",ages:[11,15],sample:["-3","-2","4","5"],sample_target:24,signs:"+-*/",near:0,card_range:[-999,999],uses_target:true,uses_fractions:true,typing_negatives:true},
  powers: {rules:"rules.power",ages:[12,16],sample:["2","3","4","5"],sample_target:24,signs:"+-*/",near:0,card_range:[-99,99],uses_target:true,uses_fractions:true,typing_powers:true,steps_one_power:true},
  krypto: {rules:"rules.whole_not_negative",ages:[9,99],sample:["2","4","7","9","13"],sample_target:11,signs:"+-*/",near:0,card_range:[0,999],steps_whole:true,steps_not_negative:true},
  countdown: {rules:"rules.countdown",ages:[10,99],sample:["3","6","7","8","25","100"],sample_target:612,signs:"+-*/",near:10,card_range:[1,999],steps_whole:true,steps_not_negative:true,steps_not_zero:true,spare_cards:true},
};

/** @param {string} [name] an unknown one counts as the default */
export const editionOf = (name = "") => EDITIONS[name] || Object.values(EDITIONS)[0];
