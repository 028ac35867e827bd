/** Help during a game: the hint and the card counter. */

import { parseMove, sortHand } from "../cards.js";
import { post } from "../connection/http.js";
import { language, loadStrings, rich, t } from "../i18n/i18n.js";
import { cardLabels, errorText, moveLabel, spoken, wording } from "../i18n/words.js";
import { setting } from "../store/settings.js";
import { announce, toast } from "../ui/dialog.js";
import { byId, el, setChildren } from "../ui/dom.js";
import { catchUp, keep, turnSignal } from "./flow.js";
import { state, update } from "./state.js";

/** @typedef {{code: string, params: Record<string, unknown>, text: string}} Reason */

/**
 * @typedef {object} Count
 * @property {string[]} unseen_trumps
 * @property {string[]} known
 * @property {string[]} discard
 * @property {string[] | null} opponent_hand
 */

/** @param {{move: string, score: number, proven: boolean, reason: Reason | null}} advice */
function hintWords({ move, score, proven, reason }) {
  // Only a proof may claim certainty.
  const share = proven ? score : Math.min(0.99, Math.max(0.01, score));
  const chances = new Intl.NumberFormat(language(), { style: "percent" }).format(share);
  const figures = rich(proven ? "hint.proven" : "hint.chances", { move: moveLabel(move), chances });
  const why = reason && wording(`hint.${reason.code}`, reason.params, reason.text);
  return el("span", { class: "advice" }, figures, why && el("small", {}, " ", why));
}

/** @type {AbortSignal | null} */
let asking = null;

export async function hint() {
  const { session } = state;
  const signal = turnSignal();
  if (!session || asking === signal || catchUp()) return;
  asking = signal;
  update({ message: t("coach.thinking"), picked: null });
  try {
    const request = post("api/hint", { token: session.reply.token }, { signal });
    const [advice] = await Promise.all([request, loadStrings("hint")]);
    if (signal.aborted || catchUp()) return;
    keep({ ...session, reply: { ...session.reply, token: advice.token, game: advice.game } });
    const { kind, cards, attack } = parseMove(advice.move);
    const marked = cards.length ? [...cards, ...(attack ? [attack] : [])] : [kind];
    const message = hintWords(advice);
    update({
      message,
      marks: Object.fromEntries(marked.map((name) => [name, "hint"])),
      picked: cards.length > 1 ? cards : null,
      target: null,
    });
    announce(spoken(message));
  } catch (error) {
    if (signal.aborted) return;
    update({ message: null });
    toast(errorText(error));
  } finally {
    if (asking === signal) asking = null;
  }
}

/**
 * @param {Count} count
 * @param {string} trump
 */
function countWords({ unseen_trumps, known, discard, opponent_hand }, trump) {
  /** @type {[string, string[]][]} */
  const rows = [
    ["trumps", unseen_trumps],
    opponent_hand ? ["hand", opponent_hand] : ["known", known],
    ["discard", discard],
  ];
  return rows.map(([name, cards]) =>
    el(
      "span",
      { "data-count": name },
      el("span", { class: "muted" }, `${t(`counter.${name}`, { count: cards.length })} `),
      cards.length ? cardLabels(sortHand(cards, trump)) : t("counter.none"),
    ),
  );
}

let counted = "";

export async function drawCounter() {
  const { session, guide, phase } = state;
  const [panel, lines] = [byId("counter"), byId("counted")];
  panel.hidden = !setting("counter") || guide !== null || phase === "idle" || phase === "over";
  if (panel.hidden || !session) {
    counted = "";
    return lines.replaceChildren(t("counter.title"));
  }
  if (!lines.hasChildNodes()) lines.append(t("counter.title"));
  const { token, view } = session.reply;
  const key = `${language()} ${token}`;
  // In the defender's pause the token is already past the refill, which should stay a surprise.
  if (phase !== "your-move" || key === counted || (session.pause && counted)) return;
  counted = key;
  const signal = turnSignal();
  try {
    const request = post("api/counter", { token }, { signal });
    const [count] = await Promise.all([request, loadStrings("hint")]);
    if (key === counted) setChildren(lines, ...countWords(count, view.trump));
  } catch (error) {
    if (!signal.aborted) toast(errorText(error));
  }
}
