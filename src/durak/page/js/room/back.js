/** In a room, Back closes a question that is open over the table, instead of leaving the game. */

import { linkTo } from "../ui/router.js";
import { currentAddress, keepPlace, keptPlace, retreat, travel } from "../ui/trail.js";

/** It is no screen's, so the table shows at this address. */
const STEP = "question";

const isAtStep = () => currentAddress().hash === `#${STEP}`;

export function closeQuestionsOnBack() {
  /** The one that the step was taken for. @type {HTMLDialogElement | null} */
  let asked = null;

  /** @param {HTMLDialogElement} question */
  async function stepUp(question) {
    const place = keptPlace();
    await travel(linkTo(STEP), false);
    keepPlace(place);
    asked = question;
    if (question.open) question.addEventListener("close", stepDown);
    else stepDown();
  }

  function stepDown() {
    asked = null;
    if (isAtStep()) retreat(1);
  }

  new MutationObserver((changes) => {
    if (document.querySelector("dialog.screen[open]")) return;
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node instanceof HTMLDialogElement && node.matches(".question")) stepUp(node);
    }
  }).observe(document.body, { childList: true });
  // A reload or Forward can come to the step with no question there.
  addEventListener("popstate", () => (asked ? asked.close() : stepDown()));
  stepDown();
}
