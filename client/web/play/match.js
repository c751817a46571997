/* A player's side of a match: keeps the server's snapshots, and the page in step with them. */
import { silence } from "../pad/cheer.js";
import { hintIsShown, note } from "../pad/feedback.js";
import { record } from "../pad/history.js";
import { Pad } from "../pad/pad.js";
import { drawTask } from "../shared/cards.js";
import { setClock } from "../shared/clock.js";
import { announce, byId, el, refill, set } from "../shared/dom.js";
import { traitsOf } from "../shared/modes.js";
import { facesOf } from "../shared/puzzle.js";
import { recall, remember } from "../shared/storage.js";
import { drawDifficulty, generalRules, lastHand, outcomeTitle } from "../shared/views.js";
import { t } from "../shared/words.js";
import { Extras } from "./extras.js";
import { Me } from "./me.js";
import { Moves } from "./moves.js";
import { Offers } from "./offers.js";
import { advice, drawScores, drawStage, headline, progressOf, titleOf, viewOf } from "./panels.js";

/** @import { Link } from "../shared/link.js" */
/** @import { Board, EndCard, ServerMessage, State, Wall, Welcome, You } from "../shared/messages.js" */

export class Match {
  /**
   * @param {Link["request"]} request
   * @param {Welcome} welcome
   * @param {() => void} leave
   */
  constructor(request, welcome, leave) {
    /** @type {State} */
    this._state = { phase: "", round: 0, cards: [], target: 0, players: 0, solved: 0, leaders: [] };
    this._stateAt = 0;
    /** @type {You} */
    this._you = { score: 0, solved: false };
    /** @type {{ wall?: Wall, board?: Board, end_card?: EndCard }} the latest of each */
    this._seen = {};
    /** @type {State | undefined} the last snapshot of the hand on the pad */
    this._dealt = undefined;
    /** Names that hand. */
    this._deal = "";
    this._hintShown = "";
    this._isNew = !recall("guided");
    this._wantsPractice = false;
    /** @type {import("./buzzer.js").Buzzer | undefined} */
    this._buzzer = undefined;
    /** @type {import("./practice.js").Practice | undefined} */
    this._practice = undefined;
    this._request = request;
    this._welcome = welcome;
    const desk = () => (this._practice && this._practice.isOn ? this._practice : this._moves);
    /** @type {Pad} */
    this._pad = new Pad({ check: () => desk().check(), hint: () => desk().hint(), new: () => desk().skip(), giveup: () => desk().giveUp() });
    this._moves = new Moves(request, this._pad, () => this._state);
    this._me = new Me(request, leave);
    this._extras = new Extras(request, () => this._draw());
    this._offers = new Offers(() => this._draw());
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "history") return record(message.entries, this._state);
    if (message.type === "state") this._takeState(message);
    else if (message.type === "you") this._offers.expect((this._you = message));
    else if (message.type === "wall" || message.type === "board" || message.type === "end_card")
      this._seen = { ...this._seen, [message.type]: message };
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
    this._moves.takeState();
    silence(!!state.quiet);
    if (state.phase === "over" || (state.phase === "reveal" && viewOf(state, this._you) === "reveal")) {
      if (state.phase !== before.phase) note();
    }
    if (state.phase !== before.phase) announce(state.cancelled ? t("ui.cancelled") : headline(state));
    else if (state.winner && !before.winner) announce(outcomeTitle(state));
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

  /** @returns {boolean} whether the pad has the snapshot's hand */
  _layHand() {
    const [state, before] = [this._state, this._dealt];
    const faces = facesOf(state);
    const deal = [this._welcome.room, this._welcome.player, state.round, ...faces].join();
    const summer = state.sums ? this._extras.get("summer") : undefined;
    if (!faces.length || (state.sums && !summer)) return false;
    this._dealt = state;
    if (deal === this._deal) return true;
    this._deal = deal;
    this._hintShown = "";
    this._pad.setRules({ open: false, faceDown: true, preview: !!state.preview && !state.sums });
    // A neighbour could read a pupil's level off the dots.
    this._pad.deal({ ...state, faces, dots: state.own_hands ? 0 : state.dots }, deal, summer && summer.Summer);
    // No tap may land on a hand that the pupil has not seen.
    this._pad.keypad.hold("check", "hint", "new", "giveup");
    scrollTo(0, 0);
    note(...(before && before.match === state.match ? this._newsSince(before) : []));
    return true;
  }

  /** @param {State} before the hand that has gone, perhaps without a reveal */
  _newsSince(before) {
    const { round, content } = this._moves.parting;
    const { table, mode, seated = [] } = this._state;
    const sits = seated.some(({ player }) => player === this._welcome.player);
    const unrevealed = traitsOf(mode).own_pace || before.phase !== "reveal" || before.outcome === "called";
    return [
      ...(round === before.round && unrevealed ? [...content, " "] : []),
      ...lastHand(before, this._seen.wall),
      ...(sits && table && before.table && table !== before.table ? [" ", el("b", "", t("ui.moved", table))] : []),
    ];
  }

  /** @returns {string} one of viewOf's, or what fills the wait for a match */
  _view() {
    const view = viewOf(this._state, this._you);
    if (view !== "lobby" && view !== "over") this._wantsPractice = false;
    const module = this._wantsPractice ? this._extras.get("practice") : undefined;
    if (module && !this._practice) {
      this._practice = new module.Practice(this._request, this._pad, () => this._draw());
      this._practice.start(this._state);
    } else if (!this._wantsPractice && this._practice) {
      this._practice.stop();
      this._practice = undefined;
      this._deal = "";
    }
    if (this._practice && this._practice.isOn) return "practice";
    return view === "lobby" && this._isNew && !this._state.cancelled && this._extras.get("guide") ? "guide" : view;
  }

  _draw() {
    const [state, you, view] = [this._state, this._you, this._view()];
    const name = you.name || this._welcome.name || "";
    const hasFinished = view === "finished" && byId("game").dataset.view !== view;
    if (view === "over" && byId("game").dataset.view !== view) scrollTo(0, 0);
    byId("game").dataset.view = view;
    if (view === "practice") this._pad.setRules({ open: true, faceDown: false, preview: !state.sums });
    else this._drawPad(view);
    if (hasFinished) note(...(this._dealt && this._moves.parting.round === this._dealt.round ? this._moves.parting.content : []));
    const cost = view !== "practice" && this._mine.hint_cost;
    set(this._pad.keypad.keys.hint, "data-cost", !!cost && `−${Math.abs(cost)}`);
    const faceUp = view === "round" || view === "reveal" || view === "practice";
    const hand = view === "practice" ? { ...this._pad.puzzle, own_hands: true } : state;
    const texts = {
      turn: view === "practice" ? t("ui.practising") : [you.team, titleOf(state)].filter(Boolean).join(" · "),
      score: t("ui.points", you.score),
      count: view === "practice" && this._practice ? t("ui.solo.solved", this._practice.solved) : progressOf(view, state),
    };
    for (const [id, text] of Object.entries(texts)) refill(byId(id), text, () => [text || null]);
    this._me.update(you, name);
    refill(byId("task"), faceUp ? [hand.edition, hand.target, hand.target_varies] : headline(state), () => (faceUp ? drawTask(hand) : [headline(state)]));
    const dots = faceUp && !hand.own_hands && hand.dots;
    refill(byId("dots"), dots, () => [!!dots && drawDifficulty(dots)]);
    this._drawStatus(view);
    this._drawPanels(view, name);
  }

  /** @param {string} view */
  _drawPad(view) {
    const [state, mine] = [this._state, this._mine];
    const isLaid = this._layHand();
    const buzzer = state.buzzer ? this._extras.get("buzzer") : undefined;
    if (buzzer && !this._buzzer) this._buzzer = new buzzer.Buzzer(this._welcome.player, this._moves);
    const claimed = !!this._buzzer && this._buzzer.update(state, mine, view === "round");
    const playing = view === "round" && isLaid;
    const off = [
      ...(!state.hints || mine.solved ? ["hint"] : []),
      ...(state.sums ? ["merge"] : []),
      ...(state.claim ? ["new", "giveup"] : []),
      ...(state.phase !== "round" ? ["check", "hint", "new", "giveup"] : []),
    ];
    this._pad.setRules({
      open: playing && (!state.buzzer || claimed),
      tools: playing,
      faceDown: !isLaid || (view !== "round" && view !== "reveal"),
      preview: !!state.preview && !state.sums,
      decoys: state.decoys,
      off,
    });
    const [hint] = playing && !mine.solved ? (mine.hints || []).slice(-1) : [];
    const shown = hint ? hint.message : "";
    if (shown !== this._hintShown && (hint || hintIsShown())) this._pad.showHint(hint && !this._hintShown ? this._pad.hint || hint : hint);
    this._hintShown = shown;
  }

  /** @param {string} view */
  _drawStatus(view) {
    const offer = view === "round" && this._mine.round ? this._offers.due(this._state) : "";
    const text = view === "round" ? advice(this._state, this._mine) : "";
    byId("game").dataset.offer = offer;
    refill(byId("status"), [offer, text], () => {
      if (offer !== "solution") return [offer ? t("ui.offer.hint") : text || null];
      return [el("button", { class: "sunny", "data-testid": "btn-show", onclick: () => this._moves.skip() }, t("ui.offer.solution"))];
    });
  }

  /**
   * @param {string} view
   * @param {string} name
   */
  _drawPanels(view, name) {
    const [state, stage, { wall, board, end_card }] = [this._state, byId("stage"), this._seen];
    // Times and counts change with every snapshot, and no panel shows them.
    const settled = { ...state, remaining_ms: 0, next_ms: 0, solved: 0, players: 0, claim: 0 };
    refill(byId("scores"), [view, settled], () => drawScores(view, state, this._welcome.player));
    const watching = view === "watching" && this._extras.get("watching");
    const guide = view === "guide" && this._extras.get("guide");
    if (guide) refill(stage, [view, generalRules(state)], () => [guide.drawGuide(() => this._endGuide()), el("div", "panel", el("p", "", el("b", "", t("ui.welcome", name)), " ", generalRules(state)))]);
    else if (view === "watching")
      refill(stage, [!watching, board && board.tables, board && board.bracket], () => (watching ? watching.drawWatching(board, state) : []));
    else
      refill(stage, [view, settled, name, wall, end_card, this._you.hands_solved], () => [
        ...drawStage(view, state, { wall, end_card, name, solved: this._you.hands_solved || 0 }),
        view === "lobby" && this._me.drawAvatars(),
        this._drawPractise(view),
      ]);
  }

  /** @param {string} view */
  _drawPractise(view) {
    const onclick = () => {
      this._wantsPractice = view !== "practice";
      note();
      this._draw();
    };
    const label = view === "practice" ? t("ui.practise.stop") : t("ui.practise.here");
    return ["lobby", "over", "practice"].includes(view) && el("button", { "data-testid": "btn-practise", onclick }, label);
  }

  _endGuide() {
    this._isNew = false;
    remember("guided", true);
    this._draw();
  }
}
