/* One class, in use or not: its pupils, and how their names are shown. */
import { el, fill, refill } from "../../shared/dom.js";
import { t } from "../../shared/words.js";
import { button, field, icon } from "../kit/controls.js";
import { keepingFocus } from "../kit/focus.js";
import { table } from "../kit/table.js";
import { drawLevel, openLevel } from "../lesson/level.js";
import { command, isMissing, live, request } from "../session.js";
import { openAddPupil, openEditPupil } from "./pupil.js";
import { openNewYear, openRename } from "./year.js";

/** @import { ClassPupil, RosterRow } from "../../shared/messages.js" */

/** @param {ClassPupil} pupil */
const inRoom = ({ pupil }) => live.console.pupils.find((row) => row.pupil === pupil);

/** @param {ClassPupil} pupil of the class in use */
function drawPresence(pupil) {
  const row = inRoom(pupil);
  if (row?.room) return el("span", "", t("host.classes.in_room", row.room));
  if (!row || isMissing(row)) return el("span", "muted", t("host.classes.missing"));
  const status = live.seats.get(row.player ?? 0)?.status;
  const away = status === "offline" || status === "removed";
  return el("span", { class: "status", "data-status": away ? status : "solved" }, icon(away ? status : "solved"), t(away ? `host.status.${status}` : "host.classes.here"));
}

/** @param {ClassPupil} pupil a seat has the later news of its level */
function placed(pupil) {
  const { level, fixed } = live.seats.get(inRoom(pupil)?.player ?? 0) ?? pupil;
  return { ...pupil, level, fixed };
}

/** @param {ClassPupil} pupil */
function levelButton(pupil) {
  const change = button("", () => openLevel(placed(pupil)), { kind: "quiet" });
  fill(change, drawLevel(placed(pupil)), el("span", "unseen", `: ${pupil.name}`));
  return change;
}

/** @param {ClassPupil} pupil */
const drawName = ({ name, pupil }) => el("a", { href: `#pupil/${pupil}` }, el("bdi", "", name));

/** @param {ClassPupil[]} pupils */
function drawFormer(pupils) {
  const rows = pupils.map((row) => {
    const back = button(t("host.pupil.put_back"), () => command("edit_pupil", { pupil: row.pupil, listed: true }), { kind: "quiet", label: `${t("host.pupil.put_back")}: ${row.name}` });
    return el("li", "row", el("span", "grow", drawName(row)), back);
  });
  return rows.length > 0 && el("details", "", el("summary", "", t("host.pupil.former", rows.length)), el("ul", "plain lines", ...rows));
}

/**
 * @param {RosterRow} about
 * @param {ClassPupil[]} pupils
 */
function drawPupils(about, pupils) {
  const listed = pupils.filter(({ unlisted }) => !unlisted);
  const rows = table(about.title, listed, [
    { title: t("host.name"), cell: drawName },
    !!about.short_names && { title: t("host.pupil.shown_as"), cell: ({ short_name }) => el("bdi", "", short_name) },
    listed.some(({ school_id }) => school_id) && { title: t("host.pupil.id"), cell: ({ school_id }) => school_id },
    listed.some(({ group }) => group) && { title: t("host.group"), cell: ({ group }) => group },
    { title: t("host.level"), cell: levelButton },
    about.roster === live.console.roster && { title: t("host.classes.today"), cell: drawPresence },
    { title: t("host.pupil.edit"), kind: "figure", cell: (pupil) => button("", () => openEditPupil(pupil, about, pupils), { icon: "working", kind: "quiet", label: `${t("host.pupil.edit")}: ${pupil.name}` }) },
  ]);
  return [listed.length ? rows : el("p", "muted", t("host.pupil.none")), drawFormer(pupils.filter(({ unlisted }) => unlisted))];
}

export function classPanel() {
  /** @type {RosterRow} */
  let about;
  /** @type {{ roster?: number, pupils: ClassPupil[] }} */
  let loaded = { pupils: [] };
  /** @type {typeof live.console | undefined} the snapshot that the pupils were asked for after */
  let asked;

  const title = el("bdi");
  const body = el("div", "stack");
  const short = el("input", { type: "checkbox" });
  const add = button(t("host.pupil.add"), () => openAddPupil(about, loaded.pupils), { icon: "plus" });
  const rename = button(t("host.year.rename"), () => openRename(about), { kind: "quiet" });
  const newYear = button(t("host.year"), () => openNewYear(about), { kind: "quiet" });
  const head = el("div", "row", el("h2", "grow", title), el("div", "row screen-only", rename, newYear, add));
  const element = el("section", "panel stack", head, field(t("host.short_names"), short, t("host.short_names.help")), body);
  short.onchange = async () => (await command("edit_roster", { roster: about.roster, short_names: short.checked })) ?? (short.checked = !!about.short_names);

  function draw() {
    const pupils = loaded.roster === about.roster ? loaded.pupils : undefined;
    const inUse = about.roster === live.console.roster;
    const seen = [about, inUse, pupils?.map(placed), inUse && pupils?.map((pupil) => drawPresence(pupil).textContent)];
    refill(body, seen, () => (pupils ? drawPupils(about, pupils) : []));
  }

  async function load() {
    const { roster } = about;
    const reply = await request("list_class", { roster });
    if (reply.type !== "ok") return;
    loaded = { roster, pupils: reply.pupils ?? [] };
    keepingFocus(draw);
  }

  return {
    element,
    /** @param {RosterRow} [row] */
    show(row) {
      element.hidden = !row;
      if (!row) return;
      about = row;
      fill(title, row.title);
      add.hidden = !!row.archived;
      newYear.hidden = !!row.archived && !row.pupils;
      // Every change to a class brings a new snapshot, and so does a link that has come back.
      if (asked !== live.console) {
        asked = live.console;
        short.checked = !!row.short_names;
        load();
      }
      draw();
    },
  };
}
