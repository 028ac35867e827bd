// A situation on the table, with its moves ranked, to be played on from for either side.

import { loadBoard } from "../../board/board.js";
import { highlightsOf, positionView } from "../../board/position.js";
import { parseMove } from "../../cards.js";
import { perform } from "../../connection/requests.js";
import { button, el, refill, setAttribute, setChildren } from "../../dom.js";
import { rich, t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { cardLabels, moveLabel, refusalLabel } from "../../i18n/words.js";
import { outcomeOf } from "../../store/games.js";
import { failure } from "../../ui/failure.js";
import { go } from "../../ui/router.js";
import { stepButton, stepByArrows } from "../../ui/stepper.js";
import { drawnCards, hiddenMove } from "./choosing.js";
import { draftOf } from "./draft.js";
import { keep, recall } from "./kept.js";
import { ignoreSecondTaps } from "./keys.js";
import { createLine } from "./line.js";
import { seatName } from "./names.js";
import { rankedMoves } from "./ranked.js";
import { sharing } from "./sharing.js";

/** @import { Situation } from "../../connection/types.js" */
/** @import { Step } from "./line.js" */

/**
 * @param {import("../../board/position.js").PositionView} position
 * @param {Situation} situation
 * @param {Step | undefined} step The move that led to it.
 * @param {(moves: string[]) => void} play
 * @param {Record<string, string>} [named] Marks for the cards that a reason names.
 */
function drawTable(position, situation, step, play, named) {
  const { rules, certain, hand_sizes, trump, to_move, moves } = situation;
  const hands = certain.map((cards, seat) =>
    Array.from({ length: hand_sizes[seat] }, (_, i) => cards[i] ?? null),
  );
  const frame = /** @type {any} */ ({ ...situation, hands, move: step?.move, mover: step?.mover });
  /** The one move that lays just this card, if there is only one. @param {string} card */
  const moveOf = (card) => {
    const laying = moves.filter((move) => parseMove(move).cards.join() === card);
    return to_move === 0 && laying.length === 1 ? laying : null;
  };
  position.show(frame, trump, {
    seat: 0,
    open: rules.seats === 2,
    rules: { ...rules, people: hands.map((_, seat) => String(seat)) },
    names: hands.map((_, seat) => seatName(rules, seat)),
    highlights: { ...named, ...(step && highlightsOf(step.move, "hint")) },
    enabled: new Set(situation.hand.filter(moveOf)),
    onCard: (card) => moveOf(card) && play(moveOf(card) ?? []),
  });
}

/** @param {Step} step @param {Situation} before */
function stepLabel({ move, mover }, { rules, taking, certain }) {
  const label = moveLabel(move, { taking, hands: certain });
  return el("span", {}, rich("study.move", { name: seatName(rules, mover), move: label }));
}

/** @param {Situation} situation */
function turnWords({ outcome, to_move, defender, table, rules }) {
  if (outcome) return t(`analysis.end.${outcomeOf({ seat: 0, outcome })}`);
  const part = to_move === defender ? "defend" : table.length ? "add" : "lead";
  const name = seatName(rules, to_move ?? 0);
  return t(`analysis.turn.${part}.${to_move ? "other" : "you"}`, { name });
}

/** A larger table has no room to show the others' cards. @param {Situation} situation */
function heldWords({ rules, certain }) {
  const lines = certain.map((cards, seat) => {
    const params = { name: seatName(rules, seat), cards: cardLabels(cards) };
    return seat > 0 && cards.length > 0 && el("p", {}, rich("analysis.holds", params));
  });
  return rules.seats > 2 && lines.some(Boolean) && el("div", { class: "small likely" }, ...lines);
}

/** What the figures rest on. @param {Situation} situation */
function factWords({ rules, forgotten, deck_size, face_up, trump, can_rank }) {
  const facts = [
    can_rank && t("analysis.tapToPlay"),
    `${tableName(rules)}.`,
    forgotten > 0 && t("analysis.forgotten", { count: forgotten }),
    deck_size > 0 && !face_up && t("analysis.anyTrump", { suit: t(`suit.${trump}`) }),
  ];
  return facts.filter(Boolean).join(" ");
}

/** @param {import("../../ui/router.js").Screen} screen @param {string} link */
export async function showResult(screen, link) {
  /** @type {Situation} */
  const start = await perform("situations", { text: `#analysis=${link}` }, screen);
  await loadBoard(start.rules);
  const line = createLine(screen, start);
  const position = positionView(screen.signal);
  const said = el("p", { class: "study-caption", role: "status" });
  const [previous, next] = [
    stepButton("previous", () => visit(line.at() - 1)),
    stepButton("next", () => visit(line.at() + 1)),
  ];
  const played = el("nav", { class: "played", "aria-label": t("analysis.played") });
  const trouble = el("div", { class: "trouble" });
  const work = el("div", { class: "stack work", tabindex: -1 });
  const facts = el("p", { class: "muted small" });
  const ending = el("div", { class: "stack" }, facts, button(t("analysis.edit"), openSetup));
  const shared = sharing(screen);
  /** Aborts when another position is shown. */
  let shown = new AbortController();
  screen.signal.addEventListener("abort", () => shown.abort());
  let busy = false;

  /** @param {(signal: AbortSignal) => Promise<unknown>} change */
  async function act(change) {
    if (busy) return;
    const { signal } = shown;
    busy = true;
    work.setAttribute("aria-busy", "true");
    setChildren(trouble);
    try {
      await change(signal);
      draw();
    } catch (error) {
      if (signal.aborted) return;
      const again = () => act(change);
      setChildren(trouble, failure(error, again));
      trouble.scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
      work.removeAttribute("aria-busy");
    }
  }

  /** @param {string[]} moves */
  const play = (moves) => act((signal) => line.play(moves, signal));
  /** @param {string[]} drawn */
  const redraw = (drawn) => act((signal) => line.redraw(drawn, signal));
  const guess = () =>
    act(async (signal) => {
      const { text } = line.situationAt(line.at());
      const { move } = await perform("analysis/guess", { text }, { signal });
      await line.play([move], signal);
    });

  /** @param {number} ply */
  function visit(ply) {
    const before = line.at();
    line.go(ply);
    if (line.at() !== before) draw();
  }

  function openSetup() {
    const situation = line.situationAt(line.at());
    // The form that this position came from also knows which choices were left to follow the table.
    if (recall("analysed") !== situation.link) keep("draft", draftOf(situation));
    keep("analysed", situation.link);
    go("analysis");
  }

  function drawPlayed() {
    const labels = line.steps().map((step, ply) => stepLabel(step, line.situationAt(ply)));
    const chips = [t("analysis.start"), ...labels].map((label, ply) => {
      const look = { type: "button", "aria-current": ply === line.at() && "step" };
      const tabindex = ply === line.at() ? 0 : -1;
      return el("button", { ...look, tabindex, onclick: () => visit(ply) }, label);
    });
    const [hadFocus, current] = [played.contains(document.activeElement), chips[line.at()]];
    played.hidden = !labels.length;
    setChildren(played, ...chips);
    played.scrollLeft = current.offsetLeft + (current.offsetWidth - played.clientWidth) / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }

  function draw() {
    shown.abort();
    shown = new AbortController();
    const at = line.at();
    const [situation, step] = [line.situationAt(at), line.steps()[at - 1]];
    const hadFocus = [work, position.element].some((one) => one.contains(document.activeElement));
    const { signal } = shown;
    /** @param {Record<string, string>} [named] */
    const mark = (named) =>
      void (signal.aborted || drawTable(position, situation, step, play, named));
    mark();
    const turn = el("strong", {}, turnWords(situation));
    setChildren(said, step && stepLabel(step, line.situationAt(at - 1)), " ", turn);
    setAttribute(previous, "aria-disabled", String(at === 0));
    setAttribute(next, "aria-disabled", String(at === line.steps().length));
    drawPlayed();
    setChildren(trouble);
    const doubts = at === 0 ? situation.doubts.slice(0, 1) : [];
    refill(
      work,
      ...doubts.map((doubt) => el("p", { class: "doubt small" }, refusalLabel(doubt))),
      heldWords(situation),
      step?.drawn.length > 0 && drawnCards(step, redraw),
      situation.can_rank
        ? rankedMoves(situation, play, mark, signal)
        : !situation.outcome && hiddenMove(situation, { play, guess }),
    );
    facts.textContent = factWords(situation);
    ending.hidden = situation.outcome !== null;
    shared.draw(situation);
    if (!hadFocus) return;
    work.focus({ preventScroll: true });
    screen.body.scrollTop = 0;
  }

  ignoreSecondTaps(work);
  const bar = el("div", { class: "turn-bar" }, previous, said, next);
  const stage = el("div", { class: "study-stage" }, position.element, bar);
  const panel = el("div", { class: "study-panel" }, played, trouble, work, ending, shared.element);
  screen.body.replaceChildren(
    el("div", { class: "study analysis", "data-seats": start.rules.seats }, stage, panel),
  );
  stepByArrows(screen.body, (by) => visit(line.at() + by));
  draw();
}
