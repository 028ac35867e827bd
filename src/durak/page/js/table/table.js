/** A table at which one person plays: the game, the tutorial, a puzzle or a second try. */

import { openAttacks } from "../board/scene.js";
import { parseMove } from "../cards.js";
import { el } from "../dom.js";
import { rich, t } from "../i18n/i18n.js";
import { cardLabel, eventLabel, refusalLabel, seatNames, spoken } from "../i18n/words.js";
import { announce, ask } from "../ui/dialog.js";
import { describe } from "./describe.js";
import { watchDrags } from "./drag.js";
import { guardEchoes } from "./echoes.js";
import { createFlow } from "./flow.js";
import { keepFocus } from "./focus.js";
import { interpret } from "./input.js";
import { watchKeys } from "./keyboard.js";
import { prompt, unplayedWords } from "./prompt.js";
import { sound, soundOf } from "./sound.js";
import { createSurface } from "./surface.js";

/** @import { GameEvent } from "../connection/types.js" */
/** @import { Refusal, Tap } from "./input.js" */
/** @import { Update } from "./session.js" */
/** @import { Connection, Owner } from "./types.js" */

/** These are announced, but leave the words of the move before them in view. */
const UNCAPTIONED = ["done", "draw"];

/**
 * @template {Update} R
 * @param {HTMLElement} element The felt and the buttons are added to it.
 * @param {Connection<R>} connection
 * @param {Owner<R>} owner
 * @param {object} [options]
 * @param {boolean} [options.main] The page's own table, whose parts have ids.
 * @param {() => string[] | null} [options.names] By seat, if the others are not the usual computers.
 * @param {() => (string | null)[] | undefined} [options.faces] By seat, if they are known.
 * @param {HTMLElement[]} [options.heirs] Buttons that get the focus first, when they show.
 */
export function createTable(
  element,
  connection,
  owner,
  { main = false, names, faces, heirs = [] } = {},
) {
  const alive = new AbortController();
  const { signal } = alive;
  const echoes = guardEchoes(() => state.phase === "busy", signal);
  const surface = createSurface(element, main, {
    onButton: (button) => (button === "skip" ? flow.skip() : act({ button })),
    onCard: (card, event) =>
      openAttacks(state.scene).includes(card)
        ? act({ attack: card, again: event.detail > 1 })
        : act({ card, pick: event.shiftKey }),
  });
  const focus = keepFocus(main ? document.body : element, surface, heirs, signal);
  const { untilLanded } = surface;
  const stage = { draw, report, invite, reportUnplayed, untilLanded, echoes };
  const flow = createFlow(connection, owner, stage);
  const { state } = flow;
  /** The words of the latest refusal. @type {import("./types.js").Words | null} */
  let refusing = null;
  /** What it has replaced, while the player waits. @type {import("./types.js").Words | null} */
  let beforeRefusal = null;

  const everyone = () => names?.() ?? seatNames(state.scene);
  /** @param {{withLead?: boolean}} [options] */
  const promptText = (options) => spoken(prompt(state, flow.turn(), everyone(), options));

  function draw() {
    if (signal.aborted) return;
    const fools = state.phase === "over" ? state.session?.reply.view.outcome?.fools : undefined;
    surface.draw(state, flow.turn(), { names: everyone(), faces: faces?.(), fools });
    owner.drawn?.();
    focus.restore();
  }

  /** @param {GameEvent} event @param {boolean} [silent] */
  function report(event, silent) {
    if (event.type === "end") return flow.update();
    const { scene } = state;
    const message = () => eventLabel(event, scene, everyone());
    announce(spoken(message()));
    if (silent) return;
    flow.update(UNCAPTIONED.includes(event.type) ? {} : { message });
    soundOf(event);
  }

  function invite() {
    if (!state.guide) announce(promptText({ withLead: false }));
  }

  function reportUnplayed() {
    const words = unplayedWords(state);
    if (!words) return;
    draw();
    announce(spoken(words));
    sound("refuse");
  }

  /** @param {Refusal} refusal */
  function refuse(refusal) {
    beforeRefusal = state.phase === "waiting" ? state.message : null;
    refusing = () => el("span", { class: "refusal" }, refusalLabel(refusal));
    flow.update({ message: refusing });
    announce(promptText());
    sound("refuse");
  }

  /** @param {string[]} moves One card's: each way to transfer, and each attack that it beats. */
  async function choose(moves) {
    const turnSignal = flow.turnSignal();
    const parsed = moves.map(parseMove);
    const mayShow = parsed.some(({ kind }) => kind === "show");
    const choices = parsed.map(({ text, kind, attack }) => ({
      value: text,
      label: attack
        ? rich("choice.beat", { attack: cardLabel(attack) })
        : t(mayShow && kind === "transfer" ? "choice.lay" : `choice.${kind}`),
    }));
    const title = rich("choice.title", { card: cardLabel(parsed[0].cards[0]) });
    echoes.arm();
    const chosen = await ask({ title, text: mayShow ? t("choice.showNote") : "", choices });
    if (chosen && !turnSignal.aborted) flow.play(chosen);
  }

  /**
   * Notes a tap made while the others answer, to be read once it is the player's turn.
   * @param {Tap} tap
   */
  function actEarly(tap) {
    const { following, early, selection, scene } = state;
    const attacks = following === "defend" ? openAttacks(scene) : null;
    if (!following || state.guide || attacks?.length === 0) return;
    /** @param {string | null} target */
    const aiming = (target) => ({ ...selection, target });
    if ("button" in tap) {
      if (tap.button === "cancel") flow.update({ early: [], selection: aiming(null) });
    } else if ("attack" in tap) {
      const dropped = selection.target === tap.attack && !tap.again;
      if (attacks) flow.update({ selection: aiming(dropped ? null : tap.attack) });
    } else {
      echoes.arm();
      const { card } = tap;
      const others = early.filter((waiting) => waiting.card !== card);
      const tapped = { card, onto: attacks && (tap.onto ?? selection.target), attacks };
      const withdrawn = others.length < early.length;
      flow.update({ early: withdrawn ? others : [...others, tapped], selection: aiming(null) });
    }
  }

  /** @param {Tap} tap */
  function act(tap) {
    // Either answered an earlier tap, and would seem to answer this one.
    if (state.unplayed) flow.update({ unplayed: null });
    if (refusing && state.message === refusing) flow.update({ message: beforeRefusal });
    const turn = flow.turn();
    if (!turn) return actEarly(tap);
    if ("button" in tap && tap.button === "cancel" && flow.takeBack()) return;
    const { selection, move, choices, refusal } = interpret(turn, state.selection, tap);
    if (move) {
      if (turn.legal_moves.length === 1) owner.forced?.(move);
      flow.play(move);
    } else if (choices) {
      choose(choices);
    } else if (refusal) {
      refuse(refusal);
    } else if (selection !== state.selection) {
      if (selection.picked || state.selection.picked) echoes.arm();
      flow.update({ selection, message: null });
      announce(promptText());
    }
  }

  /** The table in sentences, for reading on demand. */
  const sentences = () => [...describe(state.scene, everyone()), promptText()].filter(Boolean);

  watchDrags(surface, signal, {
    allowed: () => state.phase === "your-move" || state.following !== null,
    drop: (card, onto) => act({ card, onto: openAttacks(state.scene).length > 1 ? onto : null }),
    putBack: () =>
      state.phase === "your-move" && flow.update({ message: () => t("prompt.putBack") }),
  });
  watchKeys(element, surface, signal, {
    read: () => announce(sentences().join(" ")),
    cancel() {
      const { selection, early } = state;
      const chosen = Boolean(selection.picked || selection.target || early.length);
      if (chosen) act({ button: "cancel" });
      return chosen;
    },
  });

  return {
    ...flow,
    felt: surface.felt,
    sentences,
    names: everyone,
    faces: () => faces?.() ?? everyone().map(() => null),
    /** Puts the keyboard on a card that can be played. */
    focus: focus.enter,
    destroy() {
      alive.abort();
      flow.stop();
      surface.destroy();
    },
  };
}

/**
 * @template {Update} R
 * @typedef {ReturnType<typeof createTable<R>>} Table
 */
