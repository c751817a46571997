/* The ways into the reports: every match, and every pupil. */
import { el, fill } from "../../shared/dom.js";
import { folded, t } from "../../shared/words.js";
import { empty, pageHead } from "../kit/controls.js";
import { dayAndTime, line, number } from "../kit/format.js";
import { table } from "../kit/table.js";
import { editionNote } from "../lesson/topic.js";
import { live, matchIsRunning, query } from "../session.js";
import { downloadButton } from "./download.js";
import { pupilLink, storedView } from "./parts.js";

/** @import { MatchRow, PupilSummary } from "../../shared/messages.js" */

/** @param {"reports" | "pupils" | "progress"} current */
export function drawHead(current) {
  const links = [["reports", t("host.matches")], ["pupils", t("host.pupils")], ["progress", t("host.progress.tab")]].map(([place, text]) =>
    el("a", { href: `#${place}`, "aria-current": place === current && "page" }, text),
  );
  return [pageHead(t("host.tab.reports"), current !== "progress" && downloadButton()), el("nav", { class: "tabs screen-only", "aria-label": t("host.tab.reports") }, ...links)];
}

/** @param {MatchRow[]} matches */
function drawMatches(matches) {
  if (!matches.length) return empty("idea", el("h2", "", t("host.no_matches")), el("p", "", t("host.no_matches.help")));
  return table(t("host.matches"), matches, [
    { title: t("host.played"), kind: "whole", cell: ({ match, started_at }) => el("a", { href: `#match/${match}` }, dayAndTime(started_at)) },
    { title: t("host.class"), cell: ({ title }) => el("bdi", "", title) },
    { title: t("host.game"), cell: ({ edition, mode, ended_at, champion }) => line(editionNote(edition), t(`host.mode.${mode}`), !ended_at && t("host.live"), champion && !live.discreet && `${t("ui.champion")}: ${champion}`) },
    { title: t("host.pupils"), kind: "figure", cell: ({ players }) => number(players) },
    { title: t("host.set.rounds"), kind: "figure", cell: ({ rounds }) => number(rounds) },
  ]);
}

/** @param {number} [before] only older matches than this one */
export function matchesView(before) {
  return storedView(
    () => query("list_matches", { before: before || undefined }),
    ({ matches = [], more }) => [
      ...drawHead("reports"),
      el("div", "panel stack", drawMatches(matches), more && el("a", { href: `#reports/${matches[matches.length - 1].match}` }, t("host.older"))),
    ],
    () => [live.state.match, matchIsRunning()],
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
  return storedView(
    () => query("list_pupils"),
    ({ pupils = [], more }) => {
      const list = el("div", "", drawPupils(pupils));
      const search = el("input", { type: "search", class: "screen-only", "aria-label": t("host.find"), placeholder: t("host.find") });
      search.oninput = () => {
        const sought = folded(search.value);
        fill(list, drawPupils(pupils.filter(({ name, title }) => folded(line(name, title)).includes(sought))));
      };
      return [...drawHead("pupils"), el("div", "panel stack", search, list, more && el("p", "muted", t("host.list_cut", number(pupils.length))))];
    },
  );
}
