/* Keeps the keyboard's place while the server's news redraws the page. */

/** @param {Element} element */
const isUsable = (element) => element.getClientRects().length > 0 && !element.matches(":disabled");

/** @param {string} selector */
function firstUsable(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))].find(isUsable);
}

/** Starts a new view from its top. */
export function focusView() {
  scrollTo(0, 0);
  firstUsable("main h1")?.focus({ preventScroll: true });
}

/**
 * Runs `change`. If that takes away the focused control, the focus goes to the view's likeliest
 * one, which has `data-focus`, or else to its title.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  const now = document.activeElement;
  if (!focused || focused === document.body || (now && now !== document.body && isUsable(now))) return;
  const next = isUsable(focused) ? /** @type {HTMLElement} */ (focused) : (firstUsable("main [data-focus]") ?? firstUsable("main h1"));
  next?.focus({ preventScroll: true });
}
