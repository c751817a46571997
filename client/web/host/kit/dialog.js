/* Dialogs, confirmations, and short notes at the foot of the window. */
import { byId, el, fill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, icon, newId } from "./controls.js";
import { keepingFocus } from "./focus.js";

/** @import { Child } from "../../shared/dom.js" */

const TOAST_MS = 6000;
let toastTimer = 0;

export const clearToast = () => keepingFocus(() => fill(byId("toast")));

/** Takes back an offer to undo, once the teacher or the match has moved on. */
export function withdrawUndo() {
  if (byId("toast").querySelector(".undo")) clearToast();
}

/**
 * Says that something is done. A note with an action, or of a failure, stays until it is closed.
 * @param {string} text
 * @param {{ failed?: boolean, undo?: () => unknown }} [options]
 */
export function toast(text, { failed, undo } = {}) {
  const before = document.activeElement;
  function clear() {
    if (before instanceof HTMLElement && byId("toast").contains(document.activeElement)) before.focus();
    clearToast();
  }
  const undoing = undo && button(t("host.undo"), async () => (await undo()) && clear(), { kind: "sunny undo" });
  const closing = button("", clear, { icon: "close", kind: "ghost", label: t("host.dismiss") });
  fill(byId("toast"), el("div", failed ? "toast failed" : "toast", icon(failed ? "warning" : "solved"), el("p", "grow", text), undoing, closing));
  clearTimeout(toastTimer);
  if (!failed && !undo) toastTimer = setTimeout(clear, TOAST_MS);
  undoing?.focus();
}

/** @param {string} text why something failed; it shows in the dialog that is open, if one is */
export function complain(text) {
  const place = [...document.querySelectorAll("dialog .complaint")].pop();
  if (place) fill(place, text);
  else toast(text, { failed: true });
}

/**
 * Opens a modal dialog, and returns the function that closes it.
 * @param {string} title
 * @param {Child[]} content
 * @param {{ actions?: Child[], wide?: boolean }} [options]
 */
export function openDialog(title, content, { actions = [], wide } = {}) {
  const close = () =>
    keepingFocus(() => {
      dialog.close();
      dialog.remove();
    });
  const name = el("h2", { id: newId() }, el("bdi", "", title));
  const complaint = el("p", { class: "complaint notice bad", role: "alert" });
  const dialog = el(
    "dialog",
    { class: wide && "wide", "aria-labelledby": name.id, onclose: close, oninput: () => fill(complaint) },
    el("div", "dialog-head", name, button("", close, { icon: "close", kind: "quiet", label: t("host.close") })),
    el("div", "dialog-body stack", ...content),
    complaint,
    actions.length > 0 && el("div", "dialog-foot row", ...actions),
  );
  document.body.appendChild(dialog).showModal();
  return close;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before a step that cannot be undone. Enter alone cancels.
 * @param {string} question
 * @param {string | Child[]} consequence
 * @param {string} verb
 * @param {() => Promise<unknown>} action the dialog stays, with the refusal, unless this gives a true value
 */
export function confirm(question, consequence, verb, action) {
  const cancel = button(t("host.cancel"), () => close());
  const agree = button(verb, async () => (await action()) && close(), { kind: "grave" });
  const close = openDialog(question, typeof consequence === "string" ? [el("p", "", consequence)] : consequence, { actions: [cancel, agree] });
  cancel.focus();
}
