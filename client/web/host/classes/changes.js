/* What replacing a class list would do: who stays, joins and leaves. The server pairs the new rows
 * with the old pupils, and the teacher can overrule it row by row. */
import { el, fill, refill } from "../../shared/dom.js";
import { folded, t } from "../../shared/words.js";
import { icon, nameChips, options } from "../kit/controls.js";
import { line } from "../kit/format.js";
import { table } from "../kit/table.js";
import { command } from "../session.js";

/** @import { PupilRow, RosterChange } from "../../shared/messages.js" */

/** @typedef {{ pupil: number, label: string, words: string[] }} Known a pupil of the class until now */

const NEWCOMER = 0;
/** A row's menu offers this many pupils, those with the most like names first. */
const OFFERED_MAX = 60;

/** @param {string} name */
const wordsOf = (name) => folded(name).split(/\s+/);

/** @param {RosterChange} change */
const labelOf = ({ name, was, school_id, group }) => line(was ?? name, school_id, group);

/**
 * @param {string} name
 * @param {Known[]} pupils
 */
function mostLike(name, pupils) {
  const own = new Set(wordsOf(name));
  /** @param {Known} known */
  const likeness = ({ words }) => words.filter((word) => own.has(word)).length;
  return [...pupils].sort((a, b) => likeness(b) - likeness(a)).slice(0, OFFERED_MAX);
}

/** @param {RosterChange[]} changes */
function drawSummary(changes) {
  /** @param {string} kind */
  const those = (kind) => changes.filter(({ change, unsure }) => change === kind && !unsure);
  const unsure = changes.filter((change) => change.unsure).length;
  const leaving = those("leaves").map(labelOf);
  return [
    el("h3", "", line(...["stays", "joins", "leaves"].map((kind) => t(`host.changes.${kind}.count`, those(kind).length)))),
    unsure > 0 && el("p", "notice warn with-icon", icon("warning"), t("host.changes.unsure.help")),
    leaving.length > 0 && el("p", "muted", t("host.changes.leaves.help")),
    leaving.length > 0 && nameChips(t("host.changes.leaves.count", leaving.length), leaving),
  ];
}

/** The new rows of a class, the teacher's word on who they are, and the server's on the rest. */
class Pairing {
  /** @type {RosterChange[]} one for each row, and then those who leave */
  changes = [];
  /** @type {Map<number, number>} by row: a pupil, or NEWCOMER */
  told = new Map();
  /** @type {Map<number, Known>} those who have been leaving or in doubt, whom any row may be */
  loose = new Map();
  #asks = 0;

  /**
   * @param {number} roster
   * @param {PupilRow[]} rows
   */
  constructor(roster, rows) {
    this.roster = roster;
    this.rows = rows;
  }

  /** The rows as `save_roster` takes them. */
  pupils() {
    return this.rows.map((row, i) => ({ ...row, pupil: this.told.get(i) || undefined, joins: this.told.get(i) === NEWCOMER }));
  }

  /** False if the server refused. */
  async compare() {
    const mine = ++this.#asks;
    const changes = (await command("compare_roster", { title: "", roster: this.roster, pupils: this.pupils() }))?.changes;
    if (!changes || mine !== this.#asks) return !!changes;
    this.changes = changes;
    for (const change of changes)
      if (change.pupil && (change.unsure || change.change === "leaves"))
        this.loose.set(change.pupil, { pupil: change.pupil, label: labelOf(change), words: wordsOf(change.was ?? change.name) });
    return true;
  }

  /**
   * @param {number} row
   * @param {number} pupil who is then no other row
   */
  tell(row, pupil) {
    for (const [other, told] of this.told) if (told === pupil && pupil !== NEWCOMER) this.told.delete(other);
    this.told.set(row, pupil);
    return this.compare();
  }

  /**
   * @param {number} row
   * @returns {[number | string, string][]} who it may be
   */
  choices(row) {
    const change = this.changes[row];
    const pupils = new Map(mostLike(change.name, [...this.loose.values()]).map(({ pupil, label }) => [pupil, label]));
    if (change.pupil) pupils.set(change.pupil, labelOf(change));
    /** @type {[number, string][]} */
    const same = [...pupils].map(([pupil, label]) => [pupil, t("host.changes.same", label)]);
    return [[NEWCOMER, t("host.changes.new")], ...same];
  }
}

/**
 * A row's name and menu. They stay where they are when the pairing changes, and so does the focus.
 * @param {Pairing} pairing
 * @param {number} row
 * @param {() => void} changed
 */
function rowControls(pairing, row, changed) {
  const name = el("div");
  const menu = el("select", { required: true, onchange: () => pairing.tell(row, Number(menu.value)).then(changed) });
  function update() {
    const { change, name: text, pupil = NEWCOMER, unsure } = pairing.changes[row];
    const choices = pairing.choices(row);
    const mark = unsure ? el("span", "chip warn", t("host.changes.unsure")) : change === "joins" && el("span", "chip good", t("host.changes.joins"));
    fill(name, el("bdi", "", text), " ", mark, el("small", "muted", line(pairing.rows[row].school_id, pairing.rows[row].group)));
    refill(menu, [choices, unsure], () => options(unsure ? [["", t("host.choose")], ...choices] : choices));
    menu.value = unsure ? "" : String(pupil);
    menu.setAttribute("aria-label", `${t("host.changes.who")} ${text}`);
  }
  update();
  return { name, menu, update };
}

/**
 * Undefined if the server refused the list.
 * @param {number} roster
 * @param {PupilRow[]} rows
 */
export async function reviewChanges(roster, rows) {
  const pairing = new Pairing(roster, rows);
  if (!(await pairing.compare())) return undefined;
  const summary = el("div", { class: "stack changes", role: "status" }, ...drawSummary(pairing.changes));
  /** @type {ReturnType<typeof rowControls>[]} of the rows on show */
  const controls = [];
  /** @param {number} row */
  const controlsOf = (row) => (controls[row] ??= rowControls(pairing, row, update));

  function update() {
    fill(summary, ...drawSummary(pairing.changes));
    controls.forEach((control) => control.update());
  }

  // Those that need a look come first.
  const weights = pairing.changes.map(({ unsure, change, was }) => (unsure ? 0 : change === "joins" ? 1 : was ? 2 : 3));
  const order = [...rows.keys()].sort((a, b) => weights[a] - weights[b]);
  const list = table(t("host.pupils"), order, [
    { title: t("host.name"), cell: (row) => controlsOf(row).name },
    { title: t("host.changes.who"), kind: "menu", cell: (row) => controlsOf(row).menu },
  ]);
  return {
    summary,
    list,
    /** The rows to save, or undefined while the server is in doubt about any. */
    async settled() {
      const answered = await pairing.compare();
      update();
      return answered && !pairing.changes.some(({ unsure }) => unsure) ? pairing.pupils() : undefined;
    },
  };
}
