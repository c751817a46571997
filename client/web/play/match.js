/* A player's side of a match: keeps the server's snapshots, and the page in step with them. */
import { note } from "../pad/feedback.js";
import { record } from "../pad/history.js";
import { drawTask } from "../shared/cards.js";
import { setClock } from "../shared/clock.js";
import { announce, byId, refill } from "../shared/dom.js";
import { traitsOf } from "../shared/modes.js";
import { facesOf } from "../shared/puzzle.js";
import { drawDifficulty, lastHand, outcomeTitle, roundTitle } from "../shared/views.js";
import { t } from "../shared/words.js";
import { Moves } from "./moves.js";
import { advice, drawScores, drawStage, headline, viewOf } from "./panels.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Board, ServerMessage, State, Wall, Welcome, You } from "../shared/messages.js" */

export class Match {
  /**
   * @param {Link["request"]} request
   * @param {Welcome} welcome
   */
  constructor(request, welcome) {
    /** @type {State} */
    this._state = { phase: "", round: 0, cards: [], target: 0, players: 0, solved: 0, leaders: [] };
    this._stateAt = 0;
    /** @type {You} */
    this._you = { score: 0, solved: false };
    /** @type {Wall | undefined} */
    this._wall = undefined;
    /** @type {Board | undefined} */
    this._board = undefined;
    /** @type {import("./buzzer.js").Buzzer | undefined} */
    this._buzzer = undefined;
    /** @type {typeof import("./watching.js").drawWatching | undefined} */
    this._drawWatching = undefined;
    /** @type {Set<string>} */
    this._askedFor = new Set();
    this._deal = "";
    this._request = request;
    this._welcome = welcome;
    this._moves = new Moves(request, () => this._state);
    this._pad = this._moves.pad;
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "history") return record(message.entries, this._state);
    if (message.type === "state") this._takeState(message);
    else if (message.type === "you") this._you = message;
    else if (message.type === "wall") this._wall = message;
    else if (message.type === "board") this._board = message;
    else return;
    this._setClock(message);
    this._draw();
  }

  /** Takes the keys away until the next snapshot. */
  shut() {
    this._pad.setRules({ open: false, faceDown: true, preview: false });
  }

  /** @param {State} state */
  _takeState(state) {
    const before = this._state;
    this._state = state;
    this._stateAt = performance.now();
    const faces = facesOf(state);
    const deal = [this._welcome.room, this._welcome.player, state.round, ...faces].join();
    if (deal !== this._deal && faces.length) {
      this._deal = deal;
      this._draw();
      this._pad.deal({ ...state, faces }, deal);
      note(...lastHand(before, this._wall));
    } else if (state.phase !== before.phase) {
      if (state.phase === "reveal" || state.phase === "over") note();
      announce(state.cancelled ? t("ui.cancelled") : headline(state));
    } else if (state.winner && !before.winner) announce(outcomeTitle(state));
  }

  /** @param {ServerMessage} message a time is true only as its message arrives */
  _setClock(message) {
    const { phase, remaining_ms } = this._state;
    const own = this._mine.remaining_ms;
    if (phase !== "round") {
      if (message.type === "state" || phase === "paused") setClock(this._state, own === undefined ? remaining_ms : own);
    } else if (own === undefined)
      setClock(this._state, remaining_ms && remaining_ms - (performance.now() - this._stateAt));
    else if (message.type === "you") setClock(this._state, own);
  }

  /** @returns {Partial<You>} what `you` says of this round, which a new deal comes ahead of */
  get _mine() {
    return this._you.round === this._state.round ? this._you : {};
  }

  _draw() {
    const [state, you, { player }] = [this._state, this._you, this._welcome];
    const [{ phase }, view] = [state, viewOf(state, you)];
    this._loadExtras();
    const claimed = this._buzzer && this._buzzer.update(state, this._mine, view === "round");
    const faceUp = view === "round" || view === "reveal";
    this._pad.setRules({
      open: view === "round" && (!state.buzzer || !!claimed),
      faceDown: !faceUp,
      preview: !!state.preview,
    });
    this._pad.keys.hint.disabled = !state.hints || !!this._mine.solved;
    byId("game").dataset.view = view;

    const title = phase === "lobby" || phase === "over" ? "" : roundTitle(state);
    const { contest } = traitsOf(state.mode);
    const progress = view === "round" && !contest && t("ui.solved_of", state.solved, state.players);
    const texts = {
      me: you.name || this._welcome.name || "",
      turn: [you.team, title].filter(Boolean).join(" · "),
      score: t("ui.points", you.score),
      count: phase === "lobby" ? t("ui.players", state.players) : progress,
      status: view === "round" ? advice(state, this._mine) : "",
    };
    for (const [id, text] of Object.entries(texts)) refill(byId(id), text, () => [text || null]);
    const task = faceUp ? [state.edition, state.target] : headline(state);
    refill(byId("task"), task, () => (faceUp ? drawTask(state) : [headline(state)]));
    refill(byId("dots"), faceUp && state.dots, () => [faceUp && drawDifficulty(state.dots)]);
    // Times and counts change with every snapshot, and no panel shows them.
    const settled = { ...state, remaining_ms: 0, next_ms: 0, solved: 0, players: 0, claim: 0 };
    const [stage, board, drawWatching] = [byId("stage"), this._board, this._drawWatching];
    if (view !== "watching")
      refill(stage, [view, settled, texts.me, this._wall], () => drawStage(view, state, this._wall, texts.me));
    else refill(stage, [!drawWatching, board && board.tables, board && board.bracket], () => (drawWatching && drawWatching(board, state)) || []);
    refill(byId("scores"), [view, settled], () => drawScores(view, state, player));
  }

  /** Most lessons need neither the buzzer nor other tables, so these come only when they do. */
  _loadExtras() {
    if (this._state.buzzer)
      this._loadOnce("buzzer", async () => {
        const { Buzzer } = await import("./buzzer.js");
        this._buzzer = new Buzzer(this._welcome.player, this._moves);
      });
    if (this._you.watching)
      this._loadOnce("watching", async () => {
        this._drawWatching = (await import("./watching.js")).drawWatching;
      });
  }

  /**
   * @param {string} name
   * @param {() => Promise<void>} load
   */
  _loadOnce(name, load) {
    if (this._askedFor.has(name)) return;
    this._askedFor.add(name);
    load().then(
      () => this._draw(),
      // A browser never retries a module that failed. Wait for the link, and start afresh.
      () => this._request("ping", {}, true).then(() => location.reload()),
    );
  }
}
