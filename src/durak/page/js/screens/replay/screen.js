// A finished game, move by move.

import { figureOf } from "../../board/figure.js";
import { highlightsOf, positionView } from "../../board/position.js";
import { addressOf, loadSource } from "../../coaching/source.js";
import { button, el } from "../../dom.js";
import { playFrom } from "../../home/practice.js";
import { rich, t } from "../../i18n/i18n.js";
import { tableName } from "../../i18n/names.js";
import { epauletteWords } from "../../i18n/words.js";
import { fillLater } from "../../ui/failure.js";
import { dropdown, fold, segmented, toggle } from "../../ui/fields.js";
import { go } from "../../ui/router.js";
import { stepByArrows, stepper } from "../../ui/stepper.js";
import { analyseButton } from "../analysis/opening.js";
import { loadArea } from "../study.js";
import { caption, ending, nameLabel, orderOut, title } from "./captions.js";
import { moveList, stopsOf } from "./moves.js";
import { sharing } from "./sharing.js";

/** @typedef {import("../../ui/router.js").Screen} Screen */
/** @typedef {import("../../coaching/source.js").Source} Source */

/** @param {Screen} screen @param {string} address */
export async function open(screen, address) {
  await loadArea("history");
  screen.setTitle(t("replay.title"));
  screen.setSize("full");
  fillLater(screen, async () => show(screen, await loadSource(address, screen.signal)));
}

/** @param {Screen} screen @param {Source} source */
function againSection(screen, source) {
  const { players, result, replay } = source;
  /** @param {number} seat */
  function label(seat) {
    if (seat === result?.seat) return t("again.own");
    if (result && !result.friends && players.length === 2) return t("again.other");
    return rich("again.as", { name: nameLabel(players[seat]) });
  }
  const buttons = players
    .map((_, index) => (source.seat + index) % players.length)
    // A position may begin with a seat already out.
    .filter((seat) => replay.frames[0].hands[seat].length > 0)
    .map((seat) =>
      button(el("span", {}, label(seat)), () => playFrom(screen, source, { ply: 0, seat })),
    );
  const note = el("p", { class: "muted" }, t("again.note"));
  return fold(screen, "again", t("again.title"), note, ...buttons);
}

/** @param {Screen} screen @param {Source} source */
async function show(screen, source) {
  const { players, result, replay } = source;
  const { frames, trump, rules } = replay;
  const shared = await sharing(screen, source);
  const stops = stopsOf(frames);
  const last = stops.length - 1;
  const showing = { seat: screen.place.seat ?? source.seat, open: screen.place.open ?? false };
  const position = positionView(screen.signal);
  const said = el("p", { class: "study-caption", role: "status" });
  const moves = moveList(source, stops, (stop) => steps.go(stop));
  const { outcome } = replay;
  const wearer = outcome?.epaulettes_on ?? null;
  const fool = outcome && wearer !== null && figureOf(wearer, outcome, rules.pack, source.faces);
  const worn = epauletteWords(replay.outcome, players, result?.seat);
  let ply = 0;
  const analyse = analyseButton(() => ({ replay, ply, seat: showing.seat }));
  const steps = stepper(last, (stop) => {
    ply = stops[stop];
    if (analyse) analyse.disabled = frames[ply].to_move === null;
    const { move } = frames[ply];
    const highlights = move ? highlightsOf(move, "hint") : {};
    const fools = stop === last ? outcome?.fools : undefined;
    const company = { names: players, faces: source.faces, fools };
    position.show(frames[ply], trump, { ...showing, rules, highlights, ...company });
    if (fool && stop === last) position.element.append(fool);
    else if (fool) fool.remove();
    said.replaceChildren(
      el("span", { class: "muted" }, t("replay.count", { ply: stop, last }), " "),
      el("span", {}, caption(source, ply), " "),
      stop === last ? el("strong", {}, ending(source)) : "",
    );
    moves.highlight(stop);
    shared.draw(showing.seat);
    screen.keepPlace({ stop, ...showing });
  });
  /** @param {Partial<typeof showing>} change */
  const redraw = (change) => {
    Object.assign(showing, change);
    steps.move(0);
  };

  const larger = players.length > 2;
  const side = (larger ? dropdown : segmented)(
    t("replay.side"),
    players.map((name, seat) => [String(seat), name]),
    String(showing.seat),
    (seat) => {
      redraw({ seat: Number(seat) });
      screen.setArgument(addressOf(source.name, showing.seat));
    },
  );
  const review = () => go("review", result ? source.name : addressOf(source.name, showing.seat));
  const panel = el(
    "div",
    { class: "study-panel" },
    analyse,
    el(
      "div",
      {},
      el("h3", {}, title(source)),
      ...[tableName(rules), ending(source), worn, orderOut(source)].map(
        (line) => line && el("p", { class: "muted small" }, line),
      ),
    ),
    toggle(t(larger ? "replay.allHands" : "replay.bothHands"), showing.open, (open) =>
      redraw({ open }),
    ),
    !result && side,
    last > 0 && moves.element,
    button(t("replay.review"), review, "primary"),
    el("div", {}, againSection(screen, source), shared.element),
  );
  const stage = el("div", { class: "study-stage" }, position.element, said, steps.element);
  screen.body.replaceChildren(el("div", { class: "study replay" }, stage, panel));
  stepByArrows(screen.body, steps.move);
  steps.go(screen.place.stop ?? 0);
}
