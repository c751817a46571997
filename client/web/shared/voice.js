/* Reads aloud what the page has just said: the hand, hints and verdicts. It listens to the same
 * elements as a screen reader does, so no other module needs to know of it. */
import { sayTokens } from "./spoken.js";

const SOURCES = "#result, #note, .unseen[aria-live]";
/** What comes this soon after the last words belongs with them, as a new hand does with "Right!". */
const TOGETHER_MS = 2000;
/** Numbers with signs between them, as hints write them. Voices read "7-3" as a range, and "8/3" as a date. */
const SUM = /(?:[(√∛−-]|sqrt|cbrt)*\d(?:[\d.,()²³ ]*[-−+*×/÷^](?:[ (√∛−-]|sqrt|cbrt)*\d)*(?:[.,]?\d|[)²³])*/g;
/** @type {Record<string, string>} */
const SPELLINGS = { "−": "-", "×": "*", "÷": "/", "²": "^2", "³": "^3", "√": "sqrt", "∛": "cbrt" };

/** @type {SpeechSynthesisVoice | undefined} */
let voice;
let spokeAt = 0;

/** @param {string} sum */
function saySum(sum) {
  const plain = sum.replace(/[−×÷²³√∛]/g, (sign) => SPELLINGS[sign]);
  return sayTokens(plain.match(/\^[23]|sqrt|cbrt|[\d.,]+|\S/g) || []);
}

/**
 * @param {Node} node
 * @returns {string} its text, with mathematics in words
 */
function wordsOf(node) {
  if (!(node instanceof Element)) return (node.textContent || "").replace(SUM, saySum);
  // The preview changes at every tap, and points are no part of a sentence.
  if (node.matches(".preview, .chip, button")) return "";
  return node.getAttribute("aria-label") || [...node.childNodes].map(wordsOf).join(" ");
}

/** @param {Element[]} sources */
function speak(sources) {
  const texts = sources.map((source) => wordsOf(source).replace(/[\p{So}\p{Cf}\s]+/gu, " ").trim()).filter(Boolean);
  if (!voice || !texts.length) return;
  if (performance.now() - spokeAt > TOGETHER_MS) speechSynthesis.cancel();
  spokeAt = performance.now();
  for (const text of new Set(texts))
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}

const sources = [...document.querySelectorAll(SOURCES)];
const observer = new MutationObserver((changes) => speak(sources.filter((source) => changes.some(({ target }) => target === source))));
for (const source of sources) observer.observe(source, { childList: true });

/** @param {SpeechSynthesisVoice | undefined} chosen with none, the page falls silent */
export function readWith(chosen) {
  const wasSilent = !voice;
  voice = chosen;
  if (!voice) speechSynthesis.cancel();
  else if (wasSilent) speak(sources.slice().reverse());
}
