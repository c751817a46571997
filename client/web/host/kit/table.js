/* Tables of records. A long one shows its first rows, and the rest on request. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button } from "./controls.js";

/** @import { Child } from "../../shared/dom.js" */

const ROWS_AT_ONCE = 250;

/**
 * @template Row
 * @typedef {{ title: string, cell(row: Row): Child, kind?: string }} Column
 */

/**
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {(Column<NoInfer<Row>> | false)[]} wanted
 */
export function table(label, rows, wanted) {
  const columns = wanted.filter((column) => column !== false);
  const body = el("tbody");
  const more = button("", showMore, { kind: "quiet" });
  function showMore() {
    for (const row of rows.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE))
      body.append(el("tr", "", ...columns.map(({ cell, kind }) => el("td", kind, cell(row)))));
    more.textContent = t("host.show_more", rows.length - body.rows.length);
    more.hidden = body.rows.length === rows.length;
  }
  showMore();
  const head = el("thead", "", el("tr", "", ...columns.map(({ title, kind }) => el("th", { scope: "col", class: kind }, title))));
  // On a phone the table scrolls sideways, which a keyboard can do only if it can get there.
  return el("div", { class: "scroller", role: "group", "aria-label": label, tabindex: 0 }, el("table", "", head, body), more);
}
