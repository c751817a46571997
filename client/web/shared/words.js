/* The page's words: in the language of `?language=TAG`, or else the one last chosen here, or else
 * the browser's. Plurals and marks of direction follow common/text/words.c. */
import { recall, remember } from "./storage.js";

/** @type {Record<string, string>} */
let words = {};
/** @type {Record<string, string>} */
let names = {};

/**
 * Fetches the words, trying until they come, and puts them into the elements that have
 * `data-word` (for their text) or `data-label` (for screen readers).
 * @param {"ui" | "host" | "solo"} set
 */
export async function loadWords(set) {
  const asked = new URLSearchParams(location.search).get("language");
  const wanted = asked || recall("language");
  const query = wanted ? `?language=${encodeURIComponent(wanted)}` : "";
  let table;
  while (
    !(table = await fetch(`/words/${set}.json${query}`)
      .then((reply) => reply.json())
      .catch(() => null))
  )
    await new Promise((resolve) => setTimeout(resolve, 1000));
  useWords(table);
  document.documentElement.lang = table.language;
  document.documentElement.dir = words["language.direction"];
  if (asked) {
    remember("language", table.language);
    // For a browser that remembers nothing.
    for (const link of document.querySelectorAll("a")) if (!link.search && link.pathname !== location.pathname) link.search = query;
  }
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = t(element.getAttribute("data-word") || "");
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", t(element.getAttribute("data-label") || ""));
}

/** @param {{ words: Record<string, string>, languages: Record<string, string> }} table as the server sends it */
function useWords(table) {
  words = { ...words, ...table.words };
  names = table.languages;
}

/** The tag of the loaded words. */
export const language = () => document.documentElement.lang;

/** Each language's name for itself, by its tag. English is first. */
export const languageNames = () => names;

/** @param {string} key */
export const hasWords = (key) => key in words;

/** @param {string} text for a search that ignores case and accents */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * The ending of the key whose text goes with a number. Safari 12 has no Intl.PluralRules.
 * @param {string} rule a language's text for "language.plurals"
 * @param {string} number
 */
function pluralSuffix(rule, number) {
  if (rule === "french") return /^-?[01]($|[.,])/.test(number) ? ".one" : "";
  if (!/^-?\d+$/.test(number)) return "";
  const count = Math.abs(Number(number));
  if (rule !== "arabic") return count === 1 ? ".one" : "";
  return [".zero", ".one", ".two"][count] || (count % 100 > 10 ? ".many" : count % 100 > 2 ? ".few" : "");
}

/** @param {string} value keeps its order among words that run from right to left, where 7-3 would show as 3-7 */
const inOrder = (value) =>
  words["language.direction"] !== "rtl" || /^\d*$|[\u0580-\u06ff]/.test(value) ? value : `\u200e${value}\u200e\u200f`;

/**
 * The text for a key, with {1}, {2}... filled in, in the form that goes with the first.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function t(key, ...values) {
  const text = words[key + pluralSuffix(words["language.plurals"], `${values[0]}`)] || words[key] || key;
  return text.replace(/\{(\d)\}/g, (_, n) => (n <= values.length ? inOrder(`${values[n - 1]}`) : ""));
}
