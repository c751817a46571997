/* The live grid. A tile lasts as long as its seat, so that neither the focus nor a click is lost
 * to an update. A status shows as a shape and a word as well as a colour. */
import { drawExpression } from "../../shared/cards.js";
import { el, fill, refill } from "../../shared/dom.js";
import { drawName } from "../../shared/views.js";
import { folded, language, t } from "../../shared/words.js";
import { button, empty, icon } from "../kit/controls.js";
import { steerByArrows } from "../kit/focus.js";
import { line, number } from "../kit/format.js";
import { drawPlainPuzzle } from "../kit/puzzle.js";
import { isSprint, live, matchIsRunning, roundIsClosed } from "../session.js";
import { drawLevel } from "./level.js";
import { openSeat } from "./seat.js";

/** @import { SeatRow } from "../../shared/messages.js" */

const STATUSES = ["solved", "working", "stuck", "unsolved", "waiting", "watching", "offline", "released", "removed"];
const TILES_AT_ONCE = 300;
const SEARCH_FROM = 36;
/** @type {Record<string, [string, string]>} the word and the icon for a last answer that is not wrong */
const MARKS = { correct: ["correct", "solved"], near: ["near", "near"], nearest: ["near", "near"] };

/** The seats. Once a card has gone, whoever waits has not solved it. Between matches, all are ready. */
function currentSeats() {
  const [running, closed] = [matchIsRunning(), roundIsClosed() && !isSprint()];
  const won = new Set(live.board.tables?.filter(({ winner }) => winner).map(({ table }) => table));
  return [...live.seats.values()].map((seat) => {
    if (!running) return { ...seat, last_expr: undefined, faces: undefined, status: ["solved", "watching"].includes(seat.status) ? "waiting" : seat.status };
    return seat.status === "waiting" && (closed || won.has(seat.table ?? 0)) ? { ...seat, status: "unsolved" } : seat;
  });
}

/** @param {SeatRow} seat its results reach no pupil's progress until the teacher says who it is */
const isStray = ({ pupil, status }) => !pupil && !!live.console.roster && !["released", "removed"].includes(status);

/** @param {SeatRow} seat */
function drawTile(seat) {
  const { name, score, status, last_expr, last_result, more_seconds, table, next_table, ruling, team, hands_solved = 0 } = seat;
  const standing = el("span", "status", icon(status), t(`host.status.${status}`));
  if (live.discreet) return [standing];
  const [result, picture] = MARKS[last_result ?? ""] ?? ["wrong", "close"];
  const mark = el("span", { role: "img", "aria-label": t(`host.result.${result}`) }, icon(picture));
  const { edition, faces } = { ...live.state, ...live.board.tables?.find((view) => view.table === table), ...seat };
  const extra = !!more_seconds && el("span", { role: "img", "aria-label": t("host.seat.more_time") }, icon("clock"));
  return [
    el("span", "who", drawName(name), extra, el("b", "score", number(score))),
    el("span", "how", standing, drawLevel(seat)),
    isStray(seat) && el("span", "chip bad", t("host.seat.off_list")),
    !!(table || team) && el("span", "name muted", line(table && t("ui.table", table), team)),
    matchIsRunning() && !!(ruling || (table && next_table)) && el("b", "name", ruling ? t(`host.ruling.${ruling}`) : t("host.ruling.moves", next_table ?? 0)),
    !!seat.faces && el("span", "own-hand", drawPlainPuzzle(seat), isSprint() && el("span", { class: "tally", role: "img", "aria-label": t("host.hands_solved", hands_solved) }, icon("solved"), hands_solved)),
    el("span", "last", ...(last_expr ? [el("span", "name", drawExpression(last_expr, { edition, faces })), mark] : [])),
  ];
}

function tileGrid() {
  const element = el("div", { class: "seats", role: "toolbar", "aria-label": t("host.pupils") });
  /** @type {Map<number, HTMLButtonElement>} */
  let tiles = new Map();
  steerByArrows(element);

  /** @param {SeatRow} seat */
  function tileFor(seat) {
    const tile = tiles.get(seat.player) ?? el("button", { type: "button", class: "seat", tabindex: -1 });
    tile.onclick = () => openSeat(seat);
    tile.dataset.status = seat.status;
    tile.disabled = live.discreet;
    refill(tile, [seat, live.discreet, isStray(seat)], () => drawTile(seat));
    return tile;
  }

  /** @param {SeatRow[]} seats */
  function show(seats) {
    const wanted = new Map(seats.map((seat) => [seat.player, tileFor(seat)]));
    for (const [player, tile] of tiles) if (!wanted.has(player)) tile.remove();
    tiles = wanted;
    let place = element.firstElementChild;
    for (const tile of tiles.values()) {
      if (tile === place) place = tile.nextElementSibling;
      else element.insertBefore(tile, place);
    }
    if (!element.querySelector("[tabindex='0']")) element.firstElementChild?.setAttribute("tabindex", "0");
    element.hidden = !seats.length;
  }
  return { element, show };
}

/** @param {SeatRow} seat with no shared hand to talk the class through, the teacher's job is those who are stuck */
const urgency = ({ status }) => Number(!!live.state.own_hands && status === "stuck");

/** @param {() => void} changed */
function statusFilter(changed) {
  let chosen = "all";
  const chips = ["all", ...STATUSES].map((status) => {
    const choose = () => {
      chosen = chosen === status ? "all" : status;
      changed();
    };
    return { status, chip: el("button", { type: "button", class: "filter", "data-status": status, onclick: choose }) };
  });
  return {
    element: el("div", { class: "row grow filters", role: "group", "aria-label": t("host.grid.filter") }, ...chips.map(({ chip }) => chip)),
    /** @param {SeatRow[]} seats counted on the chips; the chosen ones are returned */
    apply(seats) {
      /** @param {string} status */
      const having = (status) => seats.filter((seat) => status === "all" || seat.status === status);
      for (const { status, chip } of chips) {
        const count = having(status).length;
        chip.hidden = !count && (status !== chosen || status === "all");
        chip.setAttribute("aria-pressed", String(status === chosen));
        refill(chip, count, () => [status !== "all" && icon(status), t(`host.status.${status}`), " ", el("b", "", number(count))]);
      }
      return having(chosen);
    },
  };
}

/** @returns {import("../session.js").View} */
export function gridPanel() {
  const collator = new Intl.Collator(language(), { numeric: true });
  let limit = TILES_AT_ONCE;
  const grid = tileGrid();
  const filter = statusFilter(update);
  const search = el("input", { type: "search", "aria-label": t("host.find"), placeholder: t("host.find"), oninput: update });
  const log = el("a", "", t("host.log.title"));
  const nobody = empty("match", el("p"));
  const more = button("", showMore, { kind: "quiet" });

  function showMore() {
    limit += TILES_AT_ONCE;
    update();
  }

  function update() {
    const { seats, discreet, state } = live;
    search.hidden = discreet || (seats.size < SEARCH_FROM && !search.value);
    const sought = search.hidden ? "" : folded(search.value);
    const found = filter.apply(currentSeats()).filter(({ name }) => !sought || folded(name).includes(sought));
    // In the order of their names, even nameless tiles would tell the class who is stuck.
    found.sort((a, b) => (discreet ? STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) : urgency(b) - urgency(a) || collator.compare(a.name, b.name)));
    grid.element.classList.toggle("idle", state.phase === "lobby");
    grid.show(found.slice(0, limit));
    more.hidden = found.length <= limit;
    more.textContent = t("host.show_more", found.length - limit);
    nobody.hidden = found.length > 0;
    fill(nobody.children[1], t(seats.size ? "host.no_match" : "host.grid.empty"));
    log.hidden = !state.match || discreet;
    log.href = `#attempts/${state.match}`;
  }

  const head = el("div", "row grid-head", el("h2", "", t("host.pupils")), filter.element, search, log);
  return { element: el("section", "panel stack", head, grid.element, nobody, more), update };
}
