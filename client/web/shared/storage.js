/* What the browser remembers. Where storage is blocked or full, the pages work and forget. */

/**
 * @param {string} key
 * @returns {any} what was kept, or null
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`race24.${key}`) || "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets
 */
export function remember(key, value) {
  try {
    if (value == null) localStorage.removeItem(`race24.${key}`);
    else localStorage.setItem(`race24.${key}`, JSON.stringify(value));
  } catch {
    // Nothing depends on it until the next visit.
  }
}
