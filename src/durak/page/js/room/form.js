/** A form that sends something once at a time, and says why if it fails. */

import { el, setChildren } from "../dom.js";
import { setUsable } from "../table/surface.js";
import { problemText } from "../ui/failure.js";

/**
 * @param {string} label Of its button.
 * @param {() => Promise<unknown>} send If it gives false, nothing was sent and the form stays.
 * @param {import("../dom.js").Child[]} children
 */
export function sendingForm(label, send, ...children) {
  const trouble = el("div", { role: "alert" });
  const submit = el("button", { class: "button primary" }, label);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    setUsable(submit, false);
    trouble.replaceChildren();
    try {
      if ((await send()) === false) setUsable(submit, true);
    } catch (error) {
      setUsable(submit, true);
      setChildren(trouble, el("p", { class: "problem" }, problemText(error)));
    }
  }
  const oninput = () => trouble.replaceChildren();
  return el(
    "form",
    { class: "stack options", novalidate: true, onsubmit, oninput },
    ...children,
    el("div", { class: "next-deal" }, trouble, submit),
  );
}
