/* The ways into the reports: every match, and every pupil. */
import { el, fill } from "../../shared/dom.js";
import { traitsOf } from "../../shared/modes.js";
import { folded, t } from "../../shared/words.js";
import { empty, pageHead } from "../kit/controls.js";
import { complain } from "../kit/dialog.js";
import { dayAndTime, line, number } from "../kit/format.js";
import { table } from "../kit/table.js";
import { editionNote, gameName } from "../lesson/topic.js";
import { live, matchIsRunning, query } from "../session.js";
import { downloadButton } from "./download.js";
import { drawFilters, filterFields, isFiltered } from "./filters.js";
import { pupilLink, storedView } from "./parts.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { MatchRow, PupilSummary, Records } from "../../shared/messages.js" */

/** @param {"reports" | "pupils" | "progress"} current */
export function drawHead(current) {
  const links = [["reports", t("host.matches")], ["pupils", t("host.pupils")], ["progress", t("host.progress.tab")]].map(([place, text]) =>
    el("a", { href: `#${place}`, "aria-current": place === current && "page" }, text),
  );
  return [pageHead(t("host.tab.reports"), current !== "progress" && downloadButton()), el("nav", { class: "tabs screen-only", "aria-label": t("host.tab.reports") }, ...links)];
}

/** @param {MatchRow[]} matches */
function drawMatches(matches) {
  if (!matches.length && isFiltered()) return empty("idea", el("p", "", t("host.filter.none")));
  if (!matches.length) return empty("idea", el("h2", "", t("host.no_matches")), el("p", "", t("host.no_matches.help")));
  return table(t("host.matches"), matches, [
    { title: t("host.played"), kind: "whole", cell: ({ match, started_at }) => el("a", { href: `#match/${match}` }, dayAndTime(started_at)) },
    { title: t("host.class"), cell: ({ title }) => el("bdi", "", title) },
    { title: t("host.game"), cell: ({ edition, mode, knockout, ended_at, champion }) => line(editionNote(edition), gameName({ mode, knockout }), !ended_at && t("host.live"), champion && !live.discreet && `${t("ui.champion")}: ${champion}`) },
    { title: t("host.pupils"), kind: "figure", cell: ({ players }) => number(players) },
    { title: t("host.set.rounds"), kind: "figure", cell: ({ mode, rounds }) => !traitsOf(mode).own_pace && number(rounds) },
  ]);
}

/**
 * A list under the filters. Only the list is drawn again as they change, so typing a date is not disturbed.
 * @param {"reports" | "pupils"} place
 * @param {() => Promise<Records>} load
 * @param {(records: Records) => Child[]} draw
 * @param {{ watch?: () => unknown, search?: HTMLElement }} extras
 */
function listView(place, load, draw, { watch, search }) {
  return storedView(
    load,
    (records) => {
      let latest = 0;
      const list = el("div", "stack", ...draw(records));
      async function refilter() {
        if (location.hash !== `#${place}`) return location.replace(`#${place}`);
        const mine = ++latest;
        const found = await load().catch((error) => complain(error.message));
        // In place, since hiding the names draws these records again.
        if (found && mine === latest) fill(list, ...draw(Object.assign(records, { more: false }, found)));
      }
      if (search) search.oninput = () => fill(list, ...draw(records));
      return [...drawHead(place), el("div", "panel stack", drawFilters(refilter, search), list)];
    },
    watch,
  );
}

/** @param {number} [before] only older matches than this one */
export function matchesView(before) {
  return listView(
    "reports",
    () => query("list_matches", { ...filterFields(), before: before || undefined }),
    ({ matches = [], more }) => [drawMatches(matches), more && el("a", { href: `#reports/${matches[matches.length - 1].match}` }, t("host.older"))],
    { watch: () => [live.state.match, matchIsRunning()] },
  );
}

/** @param {PupilSummary[]} pupils */
function drawPupils(pupils) {
  if (!pupils.length) return empty("match", el("p", "", t("host.no_match")));
  return table(t("host.pupils"), pupils, [
    { title: t("host.name"), cell: pupilLink },
    { title: t("host.class"), cell: ({ title, group, unlisted }) => line(title, group, unlisted && t("host.unlisted")) },
    { title: t("host.matches"), kind: "figure", cell: ({ matches }) => number(matches) },
    { title: t("host.last_played"), kind: "figure", cell: ({ last_played }) => !!last_played && dayAndTime(last_played) },
  ]);
}

export function pupilsView() {
  const search = el("input", { type: "search", "aria-label": t("host.find"), placeholder: t("host.find") });
  return listView(
    "pupils",
    () => query("list_pupils", filterFields()),
    ({ pupils = [], more }) => {
      const sought = folded(search.value);
      return [drawPupils(pupils.filter(({ name, title }) => folded(line(name, title)).includes(sought))), more && el("p", "muted", t("host.list_cut", number(pupils.length)))];
    },
    { search },
  );
}
