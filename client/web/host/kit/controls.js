/* Buttons, fields, forms and panels, as every view of the console uses them. */
import { el } from "../../shared/dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "../../shared/dom.js" */

export { icon };

let lastId = 0;
export const newId = () => `part-${++lastId}`;

/**
 * Runs a control's action, unless its last one is still waiting for the server.
 * @param {Event} event
 * @param {() => unknown} action
 */
async function oneAtATime({ currentTarget }, action) {
  const { classList } = /** @type {Element} */ (currentTarget);
  if (classList.contains("busy")) return;
  classList.add("busy");
  try {
    await action();
  } finally {
    classList.remove("busy");
  }
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {{ kind?: string, icon?: string, label?: string, repeats?: boolean }} [options] `label`
 *   names it where the text alone does not. A double click counts once, unless it `repeats`.
 */
export function button(text, action, options = {}) {
  const onclick = options.repeats ? action : (/** @type {MouseEvent} */ event) => event.detail > 1 || oneAtATime(event, action);
  const attributes = { type: "button", class: options.kind, "aria-label": options.label, title: !text && options.label, onclick };
  return el("button", attributes, options.icon && icon(options.icon), text || null);
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const submitButton = (text, kind = "primary") => el("button", { type: "submit", class: kind }, text);

/**
 * A link that looks like a button.
 * @param {string} text
 * @param {string} href
 * @param {string} picture
 */
export const linkButton = (text, href, picture) => el("a", { class: "button", href }, icon(picture), text);

/**
 * @param {string} text
 * @param {string} accept
 * @param {(file: File) => unknown} action
 */
export function fileButton(text, accept, action) {
  const input = el("input", { type: "file", accept, hidden: true });
  input.onchange = () => {
    const file = input.files?.[0];
    // Or choosing the same file again, after mending it, would do nothing.
    input.value = "";
    if (file) action(file);
  };
  return el("span", "", button(text, () => input.click(), { icon: "file" }), input);
}

/**
 * @param {string} kind
 * @param {Child[]} children
 * @param {() => unknown} action
 */
export function form(kind, children, action) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    oneAtATime(event, action);
  };
  return el("form", { class: kind, onsubmit }, ...children);
}

/**
 * A control with its label, and a line of help that screen readers say after it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id = newId();
  const note = help && el("small", { class: "muted", id: newId() }, help);
  if (note) control.setAttribute("aria-describedby", note.id);
  const name = el("label", { for: control.id }, label);
  const isSwitch = control.getAttribute("type") === "checkbox";
  return isSwitch ? el("div", "switch", control, name, note) : el("div", "field", name, control, note);
}

/**
 * @param {[string | number, string][]} choices values and their texts
 * @param {string | number} [chosen]
 */
export const options = (choices, chosen) => choices.map(([value, text]) => el("option", { value, selected: value === chosen }, text));

/**
 * @param {[string | number, string][]} choices
 * @param {string | number} [chosen]
 */
export const select = (choices, chosen) => el("select", "", ...options(choices, chosen));

/**
 * @param {number | undefined} value
 * @param {number} min
 * @param {number} max
 */
export const numberInput = (value, min, max) => el("input", { type: "number", required: true, value, min, max });

/** @param {string} value */
export const nameInput = (value) => el("input", { type: "text", required: true, autocomplete: "off", maxlength: 200, value });

/**
 * A list that may scroll, so a keyboard must be able to reach it.
 * @param {string} label
 * @param {string[]} names
 */
export const nameChips = (label, names) =>
  el("ul", { class: "plain row chips", tabindex: 0, "aria-label": label }, ...names.map((name) => el("li", "chip name", el("bdi", "", name))));

export const logo = () => el("span", "logo", "Race", el("b", "", "24"));

/** @param {Child} text a view's title, which takes the focus when the view opens */
export const heading = (text) => el("h1", { tabindex: -1 }, text);

/**
 * @param {Child} title
 * @param {Child[]} actions
 */
export const pageHead = (title, ...actions) => el("div", "page-head", heading(title), el("div", "row screen-only", ...actions));

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) => el("section", "panel stack", el("h2", "", title), ...children);

/**
 * What stands in for a list that has nothing yet.
 * @param {string} picture
 * @param {Child[]} children
 */
export const empty = (picture, ...children) => el("div", "empty", icon(picture), ...children);
