/* A player's side of a match: draws the server's snapshots, and sends what the pad asks for. */
import { describe, drawPoints, note, record } from "../pad/feedback.js";
import { Pad } from "../pad/pad.js";
import { setClock } from "../shared/clock.js";
import { announce, byId, el, refill } from "../shared/dom.js";
import {
  drawDifficulty,
  drawPodium,
  drawStandings,
  drawTogether,
  drawWall,
  lastHand,
  outcomeTitle,
  roundTitle,
} from "../shared/views.js";
import { t } from "../shared/words.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Board, Reply, ServerMessage, State, Wall, Welcome, You } from "../shared/messages.js" */

const WALL_METHODS = 4;

export class Match {
  /** @type {State} */
  #state = { phase: "", round: 0, cards: [], target: 0, players: 0, solved: 0, leaders: [] };
  #stateAt = 0;
  /** @type {You} */
  #you = { score: 0, solved: false };
  /** @type {Wall | undefined} */
  #wall;
  /** @type {Board | undefined} */
  #board;
  /** @type {import("./tournament.js").Tournament | undefined} */
  #tournament;
  #loading = false;
  #deal = "";
  /** The pad's `edits` at the answer that is on its way, or that has just scored. */
  #checked = -1;
  #request;
  #welcome;
  #pad = new Pad({
    check: () => this.#check(),
    hint: () => this.#hint(),
    new: () => this.#ask("skip"),
    giveup: () => this.#ask("give_up"),
  });

  /**
   * @param {Link["request"]} request
   * @param {Welcome} welcome
   */
  constructor(request, welcome) {
    this.#request = request;
    this.#welcome = welcome;
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "history") return record(message.entries);
    if (message.type === "state") this.#takeState(message);
    else if (message.type === "you") this.#you = message;
    else if (message.type === "wall") this.#wall = message;
    else if (message.type === "board") this.#board = message;
    else return;
    this.#setClock(message);
    this.#draw();
  }

  /** Takes the keys away until the next snapshot. */
  shut() {
    this.#pad.setRules({ open: false, faceDown: true, preview: false });
  }

  /** @param {State} state */
  #takeState(state) {
    const before = this.#state;
    this.#state = state;
    this.#stateAt = performance.now();
    const deal = [this.#welcome.room, this.#welcome.player, state.round, ...state.cards].join();
    if (deal !== this.#deal && state.cards.length) {
      this.#deal = deal;
      this.#draw();
      this.#pad.deal(state, deal);
      note(...lastHand(before, this.#wall));
    } else if (state.phase !== before.phase) {
      if (state.phase === "reveal" || state.phase === "over") note();
      announce(this.#headline());
    } else if (state.winner && !before.winner) announce(outcomeTitle(state));
  }

  /** @param {ServerMessage} message a time is true only as its message arrives */
  #setClock(message) {
    const { phase, remaining_ms } = this.#state;
    const own = this.#mine.remaining_ms;
    if (phase !== "round") {
      if (message.type === "state" || phase === "paused") setClock(this.#state, own ?? remaining_ms);
    } else if (own === undefined)
      setClock(this.#state, remaining_ms && remaining_ms - (performance.now() - this.#stateAt));
    else if (message.type === "you") setClock(this.#state, own);
  }

  /** @returns {Partial<You>} what `you` says of this round, which a new deal comes ahead of */
  get #mine() {
    return this.#you.round === this.#state.round ? this.#you : {};
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<Reply>}
   */
  async #ask(type, fields) {
    const [{ round }, edits] = [this.#state, this.#pad.edits];
    // These are worth waiting for the link, and harmless to repeat. A late claim would be neither.
    const reply = await this.#request(type, { round, ...fields }, ["submit", "give_up", "skip"].includes(type));
    if (reply.type === "ok") return reply;
    const [tone, ...content] = describe(reply);
    if (edits === this.#pad.edits) this.#pad.say(tone, ...content);
    else if (round === this.#state.round || tone === "good") note(...content);
    if (reply.type === "verdict" && reply.saved === false) note(t("ui.not_saved"));
    return reply;
  }

  async #check() {
    if (this.#checked === this.#pad.edits) return;
    this.#checked = this.#pad.edits;
    const reply = await this.#ask("submit", { expr: this.#pad.answer });
    if (reply.type !== "verdict" || reply.result !== "correct") this.#checked = -1;
  }

  async #hint() {
    const { round } = this.#state;
    const reply = await this.#ask("hint", { expr: this.#pad.text });
    if (reply.type === "ok" && reply.hint && round === this.#state.round)
      note(`💡 ${reply.hint.message} `, drawPoints(reply.hint.points));
  }

  #headline() {
    const { phase, target } = this.#state;
    if (phase === "reveal") return outcomeTitle(this.#state);
    if (phase === "round") return t("ui.make", target);
    return t(phase === "paused" ? "ui.paused" : phase === "over" ? "ui.well_played" : "ui.ready");
  }

  /** The phase as this player has it: their table can be done while the others play on. */
  #view() {
    const { phase, winner, skip_votes = 0, skip_needed = Infinity } = this.#state;
    if (phase !== "round" && phase !== "reveal") return phase;
    if (this.#you.watching) return "watching";
    return winner || skip_votes >= skip_needed ? "reveal" : phase;
  }

  #draw() {
    const [state, you, view] = [this.#state, this.#you, this.#view()];
    const { phase } = state;
    if (state.buzzer || you.watching) this.#loadTournament();
    const claimed = this.#tournament?.setBuzzer(state, this.#mine, view === "round");
    const faceUp = view === "round" || view === "reveal";
    this.#pad.setRules({
      open: view === "round" && (!state.buzzer || !!claimed),
      faceDown: !faceUp,
      preview: !!state.preview,
    });
    this.#pad.keys.hint.disabled = !state.hints;
    byId("game").dataset.view = view;

    const title = phase === "lobby" || phase === "over" ? "" : roundTitle(state);
    const progress = view === "round" && state.mode === "everyone" && t("ui.solved_of", state.solved, state.players);
    const texts = {
      me: you.name ?? this.#welcome.name ?? "",
      turn: [you.team, title].filter(Boolean).join(" · "),
      score: t("ui.points", you.score),
      task: faceUp ? t("ui.make", state.target) : this.#headline(),
      count: phase === "lobby" ? t("ui.players", state.players) : progress,
      status: view === "round" ? this.#status() : "",
    };
    for (const [id, text] of Object.entries(texts)) refill(byId(id), text, () => [text || null]);
    refill(byId("dots"), faceUp && state.dots, () => [faceUp && drawDifficulty(state.dots)]);
    // Times and counts change with every snapshot, and no panel shows them.
    const settled = { ...state, remaining_ms: 0, next_ms: 0, solved: 0, players: 0, claim: 0 };
    const staged = [view, settled, texts.me, this.#wall, this.#board?.tables, this.#board?.bracket, !this.#tournament];
    refill(byId("stage"), staged, () => this.#drawStage(view, texts.me));
    refill(byId("scores"), [view, settled], () => this.#drawScores(view));
  }

  #status() {
    const [state, { solved, bonuses_left }] = [this.#state, this.#mine];
    if (solved) return t(bonuses_left ? "ui.another_way" : "ui.wait_for_others");
    if (state.skip_votes) return t("ui.votes", state.skip_votes, state.skip_needed ?? 0);
    return state.decoys ? t("ui.decoys") : "";
  }

  /**
   * @param {string} view
   * @param {string} name
   */
  #drawStage(view, name) {
    const state = this.#state;
    if (view === "round") return [];
    if (view === "watching") return this.#tournament?.drawWatching(this.#board) ?? [];
    if (state.phase === "reveal") return [el("h2", "", this.#headline()), ...drawWall(state, this.#wall, WALL_METHODS)];
    if (view === "over") return [drawPodium(state)];
    let lines = [t("ui.welcome", name), t("ui.rules", state.target), t("ui.waiting")];
    if (view === "paused") lines = [t("ui.look_up"), t("ui.work_kept")];
    if (view === "reveal") lines = [outcomeTitle(state), t("ui.other_tables")];
    return [el("div", "panel", ...lines.map((line, i) => el(i ? "p" : "h2", "", line)))];
  }

  /** @param {string} view */
  #drawScores(view) {
    const { seated, leaders, champion, table = 0 } = this.#state;
    const atTable = view !== "over" && view !== "watching" && !!seated?.length;
    // A knockout's places are not those of its points.
    const standings = atTable ? seated : champion ? [] : leaders;
    const heading = el("h2", "", atTable ? t("ui.table", table) : t("ui.leaders"));
    const list = drawStandings(standings, this.#welcome.player);
    const panel = el("section", `panel ${atTable ? "seated" : "leaders"}`, heading, list);
    return [standings.length > 0 && panel, ...drawTogether(this.#state)];
  }

  /** Most lessons need neither the buzzer nor other tables, so these come only when they do. */
  async #loadTournament() {
    if (this.#loading) return;
    this.#loading = true;
    try {
      const { Tournament } = await import("./tournament.js");
      this.#tournament = new Tournament(this.#welcome.player, (type, fields) => this.#ask(type, fields), this.#pad);
    } catch {
      // A browser never retries a module that failed. Wait for the link, and start afresh.
      await this.#request("ping", {}, true);
      location.reload();
    }
    this.#draw();
  }
}
