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
  /** @type {State} */
  #state = { phase: "", round: 0, cards: [], target: 0, players: 0, solved: 0, leaders: [] };
  #stateAt = 0;
  /** @type {You} */
  #you = { score: 0, solved: false };
  /** @type {Wall | undefined} */
  #wall;
  /** @type {Board | undefined} */
  #board;
  /** @type {import("./buzzer.js").Buzzer | undefined} */
  #buzzer;
  /** @type {typeof import("./watching.js").drawWatching | undefined} */
  #drawWatching;
  /** @type {Set<string>} */
  #askedFor = new Set();
  #deal = "";
  #request;
  #welcome;
  #moves;
  #pad;

  /**
   * @param {Link["request"]} request
   * @param {Welcome} welcome
   */
  constructor(request, welcome) {
    this.#request = request;
    this.#welcome = welcome;
    this.#moves = new Moves(request, () => this.#state);
    this.#pad = this.#moves.pad;
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "history") return record(message.entries, this.#state);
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
    const faces = facesOf(state);
    const deal = [this.#welcome.room, this.#welcome.player, state.round, ...faces].join();
    if (deal !== this.#deal && faces.length) {
      this.#deal = deal;
      this.#draw();
      this.#pad.deal({ ...state, faces }, deal);
      note(...lastHand(before, this.#wall));
    } else if (state.phase !== before.phase) {
      if (state.phase === "reveal" || state.phase === "over") note();
      announce(state.cancelled ? t("ui.cancelled") : headline(state));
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

  #draw() {
    const [state, you, { player }] = [this.#state, this.#you, this.#welcome];
    const [{ phase }, view] = [state, viewOf(state, you)];
    this.#loadExtras();
    const claimed = this.#buzzer?.update(state, this.#mine, view === "round");
    const faceUp = view === "round" || view === "reveal";
    this.#pad.setRules({
      open: view === "round" && (!state.buzzer || !!claimed),
      faceDown: !faceUp,
      preview: !!state.preview,
    });
    this.#pad.keys.hint.disabled = !state.hints || !!this.#mine.solved;
    byId("game").dataset.view = view;

    const title = phase === "lobby" || phase === "over" ? "" : roundTitle(state);
    const { contest } = traitsOf(state.mode);
    const progress = view === "round" && !contest && t("ui.solved_of", state.solved, state.players);
    const texts = {
      me: you.name ?? this.#welcome.name ?? "",
      turn: [you.team, title].filter(Boolean).join(" · "),
      score: t("ui.points", you.score),
      count: phase === "lobby" ? t("ui.players", state.players) : progress,
      status: view === "round" ? advice(state, this.#mine) : "",
    };
    for (const [id, text] of Object.entries(texts)) refill(byId(id), text, () => [text || null]);
    const task = faceUp ? [state.edition, state.target] : headline(state);
    refill(byId("task"), task, () => (faceUp ? drawTask(state) : [headline(state)]));
    refill(byId("dots"), faceUp && state.dots, () => [faceUp && drawDifficulty(state.dots)]);
    // Times and counts change with every snapshot, and no panel shows them.
    const settled = { ...state, remaining_ms: 0, next_ms: 0, solved: 0, players: 0, claim: 0 };
    const [stage, board, drawWatching] = [byId("stage"), this.#board, this.#drawWatching];
    if (view !== "watching")
      refill(stage, [view, settled, texts.me, this.#wall], () => drawStage(view, state, this.#wall, texts.me));
    else refill(stage, [!drawWatching, board?.tables, board?.bracket], () => drawWatching?.(board, state.edition) ?? []);
    refill(byId("scores"), [view, settled], () => drawScores(view, state, player));
  }

  /** Most lessons need neither the buzzer nor other tables, so these come only when they do. */
  #loadExtras() {
    if (this.#state.buzzer)
      this.#loadOnce("buzzer", async () => {
        const { Buzzer } = await import("./buzzer.js");
        this.#buzzer = new Buzzer(this.#welcome.player, this.#moves);
      });
    if (this.#you.watching)
      this.#loadOnce("watching", async () => {
        this.#drawWatching = (await import("./watching.js")).drawWatching;
      });
  }

  /**
   * @param {string} name
   * @param {() => Promise<void>} load
   */
  #loadOnce(name, load) {
    if (this.#askedFor.has(name)) return;
    this.#askedFor.add(name);
    load().then(
      () => this.#draw(),
      // A browser never retries a module that failed. Wait for the link, and start afresh.
      () => this.#request("ping", {}, true).then(() => location.reload()),
    );
  }
}
