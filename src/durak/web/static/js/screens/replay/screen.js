// A finished game, move by move.

import { marksOf, positionView } from "../../board/position.js";
import { addressOf, loadSource } from "../../connection/source.js";
import { playFrom } from "../../home/practice.js";
import { rich, t } from "../../i18n/i18n.js";
import { variantName } from "../../i18n/names.js";
import { moveLabel } from "../../i18n/words.js";
import { button, el } from "../../ui/dom.js";
import { fillLater } from "../../ui/failure.js";
import { segmented, toggle } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { stepByArrows, stepper } from "../../ui/stepper.js";
import { loadArea } from "../study.js";
import { sharing } from "./sharing.js";

/** @typedef {import("../../ui/router.js").Screen} Screen */
/** @typedef {import("../../connection/source.js").Source} Source */

/** @param {Screen} screen @param {string} address */
export async function open(screen, address) {
  await loadArea("history");
  screen.setTitle(t("replay.title"));
  screen.setSize("full");
  fillLater(screen, async () => show(screen, await loadSource(address, screen.signal)));
}

/** @param {string} name */
const nameLabel = (name) => el("bdi", { class: "player" }, name);

/** @param {Source} source */
function ending({ replay: { outcome }, players, result }) {
  if (!outcome) return t("replay.unfinished");
  if (outcome.fool === null) return t("replay.draw");
  const resigned = outcome.reason === "resignation";
  if (outcome.fool === result?.seat)
    return t(resigned ? "replay.youResigned" : "replay.youAreFool");
  const key = resigned ? "replay.resigned" : "replay.fool";
  return rich(key, { name: nameLabel(players[outcome.fool]) });
}

/** @param {Source} source @param {number} ply */
function caption({ replay, players, result }, ply) {
  const { move, mover } = replay.frames[ply];
  if (move === null || mover === null) {
    if (replay.leader === result?.seat) return t("replay.youStart");
    return rich("replay.start", { name: nameLabel(players[replay.leader]) });
  }
  return rich("study.move", { name: nameLabel(players[mover]), move: moveLabel(move) });
}

/** One button a bout, which keeps the list short for a keyboard; a pointer may pick a move in it.
 * @param {import("../../connection/types.js").Frame[]} frames @param {(ply: number) => void} onPick */
function moveList(frames, onPick) {
  /** @type {HTMLElement[][]} */
  const bouts = [];
  for (const [ply, { move }] of frames.entries()) {
    if (move === null) continue;
    if (!frames[ply - 1].table.length) bouts.push([]);
    bouts.at(-1)?.push(el("span", { class: "ply", "data-ply": ply }, moveLabel(move), " "));
  }
  const rows = bouts.map((moves, index) => {
    const row = el(
      "button",
      {},
      el("span", { class: "muted" }, `${index + 1}. `),
      el("span", {}, ...moves),
    );
    row.addEventListener("click", ({ target }) => {
      const picked = moves.find((move) => target instanceof Node && move.contains(target));
      onPick(Number((picked ?? moves[0]).dataset.ply));
    });
    return el("li", {}, row);
  });
  const element = el("ol", { class: "bouts", "aria-label": t("replay.moves") }, ...rows);
  return {
    element,
    /** @param {number} ply */
    highlight(ply) {
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const move = bouts.flat()[ply - 1];
      move?.setAttribute("aria-current", "step");
      // Only the list scrolls: scrollIntoView would also push the board off a phone's screen.
      element.scrollTop = (move?.offsetTop ?? 0) - element.clientHeight / 2;
    },
  };
}

/** @param {Screen} screen @param {Source} source */
function againSection(screen, source) {
  const buttons = [source.seat, 1 - source.seat].map((seat) => {
    const own = seat === source.seat ? "again.own" : "again.other";
    const label = source.result
      ? t(own)
      : rich("again.as", { name: nameLabel(source.players[seat]) });
    return button(el("span", {}, label), () => playFrom(screen, source, { ply: 0, seat }));
  });
  return el(
    "details",
    { class: "fold" },
    el("summary", {}, t("again.title")),
    el("div", { class: "stack" }, el("p", { class: "muted" }, t("again.note")), ...buttons),
  );
}

/** @param {Screen} screen @param {Source} source */
async function show(screen, source) {
  const { frames, trump, rules } = source.replay;
  const last = frames.length - 1;
  const showing = { seat: screen.place.seat ?? source.seat, open: screen.place.open ?? false };
  const position = positionView(screen.signal);
  const said = el("p", { class: "study-caption", role: "status" });
  const moves = moveList(frames, (ply) => steps.go(ply));
  const steps = stepper(last, (ply) => {
    const { move } = frames[ply];
    const marks = move ? marksOf(move, "hint") : {};
    position.show(frames[ply], trump, {
      ...showing,
      marks,
      opponent: source.players[1 - showing.seat],
    });
    said.replaceChildren(
      el("span", { class: "muted" }, t("replay.count", { ply, last }), " "),
      el("span", {}, caption(source, ply), " "),
      ply === last ? el("strong", {}, ending(source)) : "",
    );
    moves.highlight(ply);
    screen.keepPlace({ ply, ...showing });
  });
  /** @param {Partial<typeof showing>} change */
  const redraw = (change) => {
    Object.assign(showing, change);
    steps.move(0);
  };

  const names = source.players.map(nameLabel);
  const title = source.result
    ? [rich("replay.against", { name: names[1 - source.seat] })]
    : [names[0], " – ", names[1]];
  /** @type {[string, string][]} */
  const sides = source.players.map((name, seat) => [String(seat), name]);
  const review = () =>
    go("review", source.result ? source.name : addressOf(source.name, showing.seat));
  const panel = el(
    "div",
    { class: "study-panel" },
    el(
      "div",
      {},
      el("h3", {}, ...title),
      el("p", { class: "muted" }, variantName(rules), " · ", ending(source)),
    ),
    toggle(t("replay.bothHands"), showing.open, (open) => redraw({ open })),
    !source.result &&
      segmented(t("replay.side"), sides, String(showing.seat), (seat) =>
        redraw({ seat: Number(seat) }),
      ),
    last > 0 && moves.element,
    button(t("replay.review"), review, "primary"),
    el("div", {}, againSection(screen, source), await sharing(screen, source)),
  );
  const stage = el("div", { class: "study-stage" }, position.element, said, steps.element);
  screen.body.replaceChildren(el("div", { class: "study replay" }, stage, panel));
  stepByArrows(screen.body, steps.move);
  steps.go(screen.place.ply ?? 0);
}
