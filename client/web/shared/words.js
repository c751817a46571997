/* The page's words, in the language of `?language=TAG` or else the browser's. */

/** @type {Record<string, string>} */
let words = {};

/**
 * Fetches the words, trying until they come, and puts them into the elements that have
 * `data-word` (for their text) or `data-label` (for screen readers).
 * @param {"ui" | "host"} set
 */
export async function loadWords(set) {
  const asked = new URLSearchParams(location.search).get("language");
  const url = `/words/${set}.json${asked ? `?language=${encodeURIComponent(asked)}` : ""}`;
  let table;
  while (
    !(table = await fetch(url)
      .then((reply) => reply.json())
      .catch(() => null))
  )
    await new Promise((resolve) => setTimeout(resolve, 1000));
  words = { ...words, ...table.words };
  document.documentElement.lang = table.language;
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = t(element.getAttribute("data-word") || "");
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", t(element.getAttribute("data-label") || ""));
}

/** The tag of the loaded words. */
export const language = () => document.documentElement.lang;

/** @param {string} key */
export const hasWords = (key) => key in words;

/** @param {string} text for a search that ignores case and accents */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * The text for a key, with {1}, {2}... filled in. `KEY.one` is preferred if the first is 1.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function t(key, ...values) {
  const text = (String(values[0]) === "1" && words[`${key}.one`]) || words[key] || key;
  return text.replace(/\{(\d)\}/g, (_, n) => (n <= values.length ? String(values[n - 1]) : ""));
}
