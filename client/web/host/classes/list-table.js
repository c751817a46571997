/* A class list's own table, in which the teacher says what each column is, unticks rows and
 * corrects names. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { options } from "../kit/controls.js";
import { table } from "../kit/table.js";

/** @import { ListRow, PupilRow, RosterPreview } from "../../shared/messages.js" */

const NAME_MAX_CHARACTERS = 80;
const ROLES = ["none", "whole", "turned", "given", "family", "more_family", "more_pupils", "id", "group"];
const WHOLES = ["whole", "turned"];
const PARTS = ["given", "family", "more_family"];
/** Any number of columns may have these. */
const SHARED = ["none", "more_family", "more_pupils"];

/** What each column is, by its number. */
export class Roles {
  /** Whether the teacher has changed the guess. */
  chosen = false;

  /** @param {RosterPreview} preview whose guess it starts from */
  constructor({ columns = [], lists, family_first, id_column, group_column }) {
    const whole = lists || columns.length === 1;
    const [first, second, further] = whole ? [family_first ? "turned" : "whole", "more_pupils", "more_pupils"] : PARTS;
    this.of = new Map(columns.map((column, i) => [column, [first, second][i] ?? further]));
    if (id_column) this.of.set(id_column, "id");
    if (group_column) this.of.set(group_column, "group");
  }

  /** @param {string[]} roles */
  columns = (...roles) => roles.flatMap((role) => [...this.of.keys()].filter((column) => this.of.get(column) === role));

  /**
   * Names are whole or in parts, never both. Given and family names change places in one step.
   * @param {number} column
   * @param {string} role
   */
  give(column, role) {
    const before = this.of.get(column) ?? "none";
    for (const holder of SHARED.includes(role) ? [] : this.columns(role)) this.of.set(holder, PARTS.includes(role) && PARTS.includes(before) ? before : "none");
    const rivals = PARTS.includes(role) ? [...WHOLES, "more_pupils"] : WHOLES.includes(role) ? [...PARTS, ...WHOLES] : role === "more_pupils" ? PARTS : [];
    for (const rival of this.columns(...rivals)) this.of.delete(rival);
    this.of.set(column, role);
    this.chosen = true;
  }

  /** As `read_roster` takes them. */
  fields() {
    return {
      columns: this.columns(...WHOLES, "more_pupils", ...PARTS),
      lists: this.columns("more_pupils").length > 0,
      family_first: this.columns("turned").length > 0,
      id_column: this.columns("id")[0] ?? 0,
      group_column: this.columns("group")[0] ?? 0,
    };
  }
}

/** The teacher's ticks and spellings, which outlast a change of columns or encoding. */
export class Corrections {
  /** @type {Map<string, { ticked?: boolean, name?: string }>} */
  #made = new Map();

  /** @param {RosterPreview} preview */
  rows({ rows = [] }) {
    /** @type {Map<number, number>} a line may hold several names */
    const seen = new Map();
    return rows.map((row) => {
      seen.set(row.line, (seen.get(row.line) ?? 0) + 1);
      const key = `${row.line}.${seen.get(row.line)}`;
      const made = this.#made.get(key) ?? {};
      this.#made.set(key, made);
      return { row, made, ticked: () => made.ticked ?? !row.reason, name: () => made.name ?? row.name };
    });
  }

  /**
   * @param {RosterPreview} preview
   * @returns {PupilRow[]}
   */
  pupils(preview) {
    return this.rows(preview)
      .filter(({ ticked }) => ticked())
      .map(({ row, name }) => ({ name: name(), school_id: row.school_id, group: row.group }));
  }
}

/**
 * @param {ReturnType<Corrections["rows"]>[number]} entry
 * @param {() => void} corrected
 */
function drawPupil({ row, made, ticked, name }, corrected) {
  const tick = el("input", { type: "checkbox", checked: ticked(), "aria-label": t("host.import.keep", row.line) });
  const text = el("input", { type: "text", value: name(), dir: "auto", autocomplete: "off", spellcheck: "false", "aria-label": t("host.import.name_in", row.line) });
  const reason = row.reason && el("small", "muted skipped", row.reason);
  function show() {
    text.required = tick.checked;
    text.disabled = !tick.checked;
    const letters = [...text.value.trim().normalize().replace(/\p{M}/gu, "")];
    text.setCustomValidity(letters.length > NAME_MAX_CHARACTERS ? t("host.import.too_long", NAME_MAX_CHARACTERS) : "");
    if (reason) reason.hidden = tick.checked;
  }
  tick.onchange = () => {
    made.ticked = tick.checked;
    show();
    corrected();
  };
  text.oninput = () => {
    made.name = text.value;
    show();
  };
  text.onchange = corrected;
  // Enter ends the correction; it would save the whole list.
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    tick.focus();
  };
  show();
  return el("div", "pupil-row", tick, text, reason);
}

/**
 * @param {RosterPreview} preview
 * @param {{ roles: Roles, corrections: Corrections, chosen: () => void, corrected: () => void }} state
 */
export function listTable(preview, { roles, corrections, chosen, corrected }) {
  const { rows = [], headings = [] } = preview;
  const width = Math.max(headings.length, ...rows.map(({ cells }) => cells.length));
  const numbers = Array.from({ length: width }, (_, i) => i + 1);
  const columns = numbers.filter((column) => headings[column - 1] || roles.of.has(column) || rows.some(({ cells }) => cells[column - 1]));

  /** @param {number} column */
  function fileColumn(column) {
    const role = roles.of.get(column) ?? "none";
    const choices = options(ROLES.map((name) => [name, t(`host.import.role.${name}`)]), role);
    const menu = el("select", { name: `column-${column}`, "aria-label": t("host.import.column", column) }, ...choices);
    menu.onchange = () => {
      roles.give(column, menu.value);
      chosen();
    };
    return {
      title: el("div", "", menu, el("bdi", "", headings[column - 1])),
      kind: role === "none" ? "unused" : "used",
      cell: (/** @type {{ row: ListRow }} */ { row }) => el("bdi", "", row.cells[column - 1]),
    };
  }

  return table(t("host.import.check"), corrections.rows(preview), [{ title: t("host.name"), cell: (entry) => drawPupil(entry, corrected) }, ...columns.map(fileColumn)]);
}
