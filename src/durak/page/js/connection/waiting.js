/** Saying why a request is not answered yet. */

import { notice } from "../ui/dialog.js";

/** A notice whose words can be changed. It is not there until it is given some. */
export function changingNotice() {
  let shown = "";
  let dismiss = () => {};
  return {
    isShown: () => shown !== "",
    /** @param {string} text */
    show(text) {
      if (text === shown) return;
      dismiss();
      [shown, dismiss] = [text, notice(text)];
    },
    close() {
      dismiss();
      [shown, dismiss] = ["", () => {}];
    },
  };
}
