/** Choosing a set phrase to say to the table. */

import { askRoom } from "../connection/rooms.js";
import { button, el } from "../dom.js";
import { t } from "../i18n/i18n.js";
import { choose, ownChoices } from "../store/rooms.js";
import { showModal, toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { toggle } from "../ui/fields.js";

/** @type {import("../connection/types.js").NewPhrase["phrase"][]} */
const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "oops",
  "thanks",
  "your_turn",
  "good_game",
  "one_more",
  "take_them",
  "beat_that",
  "is_that_all",
  "epaulettes",
];

/** @param {import("./visit.js").Visit} visit */
export function openPhrases(visit) {
  /** It is tried only once, since a second try could say it twice. @param {string} phrase */
  function say(phrase) {
    dialog.close();
    askRoom(visit.access(), "phrases", { body: { phrase } }).catch((error) =>
      toast(problemText(error)),
    );
  }
  const buttons = PHRASES.map((phrase) => button(t(`phrase.${phrase}`), () => say(phrase)));
  const mute = toggle(t("room.mute"), ownChoices().phrases_muted, (phrases_muted) =>
    choose({ phrases_muted }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "question phrases", "aria-label": t("room.say") },
    el(
      "div",
      { class: "stack" },
      el("div", { class: "row" }, ...buttons),
      mute,
      button(t("action.close"), () => dialog.close(), "quiet"),
    ),
  );
  showModal(dialog);
}
