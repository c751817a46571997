/* Builds elements. Strings only ever become text nodes, so no name can turn into markup. */

/** @typedef {Node | string | number | false | null | undefined} Child the last three are left out */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string | Record<string, unknown>} [attributes] a class, or attributes: a function under
 *   `onclick` is a listener
 * @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all || {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
    else set(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name an attribute
 * @param {unknown} value true makes it empty, and false or undefined removes it
 */
export function set(element, name, value) {
  if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * Replaces an element's content.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const kept = children.filter((child) => child !== false && child != null);
  element.textContent = "";
  element.append(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Like `fill`, but only if `data` has changed, so that focus and animations survive a snapshot.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function refill(element, data, draw) {
  const key = JSON.stringify([data]);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, ...draw());
}

/**
 * A picture of one path, which screen readers skip.
 * @param {string} viewBox
 * @param {string} path
 */
export function svg(viewBox, path) {
  const space = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(space, "svg");
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(space, "path")).setAttribute("d", path);
  return picture;
}

/** @param {string} id of an element that the page is known to have */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} href of a style sheet that a script loaded late needs */
export const addStyles = (href) => document.head.append(el("link", { rel: "stylesheet", href }));

const announcer = document.body.appendChild(el("div", { class: "unseen", "aria-live": "polite" }));

/** @param {string} text for screen readers to say */
export const announce = (text) => fill(announcer, el("p", "", text));
