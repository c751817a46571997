/* What the teacher can do about one pupil. */
import { el } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, form, nameInput, numberInput, options, select, submitButton } from "../kit/controls.js";
import { openDialog, toast } from "../kit/dialog.js";
import { line, number, signed } from "../kit/format.js";
import { command, isMissing, live } from "../session.js";
import { levelForm } from "./level.js";
import { moveForm, putThroughOffer } from "./rulings.js";

/** @import { SeatRow } from "../../shared/messages.js" */

/**
 * Sends a command about the seat, and if it is done, closes the dialog and says so.
 * @typedef {(type: string, fields: object, done: string, undo?: () => unknown) => Promise<void>} Act
 */

const CORRECTION_MAX = 1_000_000;
const MORE_SECONDS = [0, 15, 30, 60, 120, 300];

/**
 * @param {SeatRow} seat
 * @param {Act} act
 * @param {number} [round] the one appealed, if not the current one
 */
function correctionForm({ name, player }, act, round) {
  const points = numberInput(undefined, -CORRECTION_MAX, CORRECTION_MAX);
  return form("inline", [field(t("host.seat.points"), points, t("host.seat.points.help")), submitButton(t("host.seat.correct"), "")], () => {
    const change = points.valueAsNumber;
    return act("correct", { points: change, round }, t("host.seat.corrected", name, signed(change)), () => command("correct", { player, points: -change, round }));
  });
}

/**
 * For a seat off the class list: the names that it may take. One who is online may also take over
 * from a pupil's seat that has gone offline, as when a battery has died.
 * @param {SeatRow} seat
 * @param {Act} act
 */
function placeForm(seat, act) {
  const { pupils } = live.console;
  const mayTakeOver = !seat.pupil && !["offline", "released", "removed"].includes(seat.status);
  const free = pupils.filter((row) => isMissing(row) || (mayTakeOver && live.seats.get(row.player ?? 0)?.status === "offline"));
  if (!free.length || pupils.some(({ pupil }) => pupil === seat.pupil)) return null;
  const menu = el("select", { required: true }, ...options([["", t("host.choose")]]), ...options(free.map(({ name }) => [name, name])));
  return form("inline", [field(t("host.seat.stray"), menu, t("host.seat.stray.help")), submitButton(t("host.seat.place"))], () =>
    act("rename", { name: menu.value }, t("host.seat.placed", seat.name, menu.value)),
  );
}

/**
 * @param {SeatRow} seat
 * @param {Act} act
 */
function drawForms(seat, act) {
  const name = nameInput(seat.name);
  const { more_seconds = 0 } = seat;
  const amounts = [...new Set([...MORE_SECONDS, more_seconds])].sort((a, b) => a - b);
  const time = select(amounts.map((n) => [n, n ? t("host.add_time", n) : t("host.seat.no_more_time")]), more_seconds);
  const lasting = t(seat.pupil ? "host.seat.more_time.kept" : "host.seat.more_time.today");
  return [
    placeForm(seat, act),
    putThroughOffer(seat, act),
    moveForm(seat, act),
    levelForm(seat, (fields) => act("set_level", fields, t("host.level.done", seat.name))),
    form("inline", [field(t("host.name"), name), submitButton(t("host.seat.rename"), "")], () => act("rename", { name: name.value }, t("host.seat.renamed", seat.name))),
    live.state.phase !== "lobby" && correctionForm(seat, act),
    form("inline", [field(t("host.seat.more_time"), time, `${t("host.seat.more_time.help")} ${lasting}`), submitButton(t("host.seat.set_time"), "")], () =>
      act("more_time", { seconds: Number(time.value) }, t("host.seat.time_set", seat.name)),
    ),
  ];
}

/**
 * @param {SeatRow} seat
 * @param {Act} act
 */
function drawAccess({ player, name, status }, act) {
  /** @type {(verb: string, kind: string, undo?: () => unknown) => HTMLElement} */
  const offer = (verb, kind, undo) =>
    el("div", "inline offer", el("small", "muted", t(`host.seat.${verb}.help`)), button(t(`host.seat.${verb}`), () => act(verb, {}, t(`host.seat.${verb}.done`, name), undo), { kind }));
  if (status === "removed") return [offer("readmit", "primary")];
  return [
    status === "released" ? el("p", "notice", t("host.seat.release.done", name)) : offer("release", ""),
    offer("remove", "danger", () => command(status === "released" ? "release" : "readmit", { player })),
  ];
}

/**
 * @param {SeatRow} seat
 * @param {(act: Act) => import("../../shared/dom.js").Child[]} draw
 */
function openAbout(seat, draw) {
  /** @type {Act} */
  const act = async (type, fields, done, undo) => {
    if (!(await command(type, { ...fields, player: seat.player }))) return;
    close();
    toast(done, { undo });
  };
  const close = openDialog(seat.name, draw(act));
}

/** @param {SeatRow} seat */
export function openSeat(seat) {
  const { player, status, score, misses, hints_used, pupil } = seat;
  const { match } = live.state;
  const facts = line(t(`host.status.${status}`), t("ui.points", number(score)), misses && t("host.seat.misses", misses), hints_used && t("host.seat.hints", hints_used));
  const links = [
    !!match && el("a", { href: `#attempts/${match}/${player}` }, t("host.log.title")),
    el("a", { href: pupil ? `#pupil/${pupil}` : `#player/${player}` }, t("host.seat.report")),
  ];
  openAbout(seat, (act) => [el("p", "row links", el("b", "grow", facts), ...links), ...drawForms(seat, act), el("hr"), ...drawAccess(seat, act)]);
}

/**
 * Settles an appeal.
 * @param {import("../../shared/messages.js").AttemptRow} attempt
 * @param {HTMLElement} evidence that attempt, drawn
 */
export function openCorrection({ player, round }, evidence) {
  const seat = live.seats.get(player);
  if (seat) openAbout(seat, (act) => [evidence, el("p", "", t("host.seat.score_now", number(seat.score))), correctionForm(seat, act, round)]);
}
