// Lets the player pick one of the server's legal moves on a board that is not the main table.

import { parseMove } from "../cards.js";
import { t } from "../i18n/i18n.js";
import { moveLabel, refusalLabel } from "../i18n/words.js";
import { button, el, refill } from "../ui/dom.js";
import { guardTaps } from "./pace.js";

/** The cards that a move lays, and the attack that it beats. @param {string} move */
function cardsIn(move) {
  const { cards, attack } = parseMove(move);
  return attack ? [...cards, attack] : cards;
}

/** A tap on a card plays its move. Where a card has several, they are offered as buttons.
 * @param {import("../connection/types.js").View} view @param {(move: string) => void} onMove */
export function chooser(view, onMove) {
  const note = el("p", { class: "chooser-note", role: "status" });
  const buttons = el("div", { class: "row" });
  const cardless = view.legal_moves.filter((move) => !parseMove(move).cards.length);
  let chosen = false;

  /** @param {string} move */
  function choose(move) {
    if (chosen) return;
    chosen = true;
    guardTaps();
    onMove(move);
  }

  /** @param {string | Node} text @param {string[]} moves */
  function offer(text, moves) {
    note.replaceChildren(text);
    refill(
      buttons,
      ...[...moves, ...cardless].map((move) => button(moveLabel(move), () => choose(move))),
    );
  }

  /** @param {string} card one in the hand, or an open attack */
  function onCard(card) {
    const moves = view.legal_moves.filter((move) => cardsIn(move).includes(card));
    if (!moves.length) {
      const refusal = view.refusals[card];
      offer(refusal ? refusalLabel(refusal) : t("chooser.unbeatable"), []);
    } else if (moves.length === 1 && view.hand.includes(card)) {
      choose(moves[0]);
    } else {
      offer(t("chooser.which"), moves);
      buttons.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  const attacking = view.attacker === view.seat;
  const adding = view.table.length ? "chooser.add" : "chooser.attack";
  const task = t(attacking ? adding : "chooser.defend");
  offer(view.taking ? `${t("study.taking")} ${task}` : task, []);
  const enabled = new Set(view.legal_moves.flatMap(cardsIn));
  return {
    element: el("div", { class: "chooser" }, note, buttons),
    look: { onCard, enabled, choosing: true },
  };
}
