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

/**
 * Makes a grid of buttons one stop for Tab, within which the arrow keys move.
 * @param {HTMLElement} grid
 */
export function steerByArrows(grid) {
  grid.addEventListener("focusin", ({ target }) => {
    for (const tile of grid.querySelectorAll("button")) tile.tabIndex = tile === target ? 0 : -1;
  });
  grid.onkeydown = (event) => {
    const tiles = [...grid.querySelectorAll("button")];
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const at = tiles.findIndex((tile) => tile === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - across, ArrowDown: at + across, Home: 0, End: tiles.length - 1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    tiles[to]?.focus();
  };
}
