/* Tables of records. A long one shows its first rows, and the rest on request. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button } from "./controls.js";

/** @import { Child } from "../../shared/dom.js" */

const ROWS_AT_ONCE = 250;

/**
 * @template Row
 * @typedef {{ title: Child, cell(row: Row): Child, kind?: string }} Column
 */

/**
 * A table that rows can be added to, without disturbing those on show.
 * @template Row
 * @param {string} label
 * @param {(Column<Row> | false)[]} wanted
 */
export function growingTable(label, wanted) {
  const columns = wanted.filter((column) => column !== false);
  /** @type {Row[]} */
  let waiting = [];
  const head = el("thead", "", el("tr", "", ...columns.map(({ title, kind }) => el("th", { scope: "col", class: kind }, title))));
  const body = el("tbody");
  const more = button("", () => show(ROWS_AT_ONCE), { kind: "quiet" });

  /** @param {number} count */
  function show(count) {
    for (const row of waiting.splice(0, count)) body.append(el("tr", "", ...columns.map(({ cell, kind }) => el("td", kind, cell(row)))));
    more.textContent = t("host.show_more", waiting.length);
    more.hidden = !waiting.length;
  }

  return {
    // On a phone the table scrolls sideways, which a keyboard can do only if it can get there.
    element: el("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, el("table", "", head, body), more),
    /** @param {Row[]} rows */
    add(rows) {
      const room = waiting.length ? 0 : ROWS_AT_ONCE;
      waiting = waiting.concat(rows);
      show(room);
    },
  };
}

/**
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {(Column<NoInfer<Row>> | false)[]} columns
 */
export function table(label, rows, columns) {
  const { element, add } = growingTable(label, columns);
  add(rows);
  return element;
}
