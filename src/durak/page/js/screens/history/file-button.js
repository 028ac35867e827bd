import { button, el } from "../../dom.js";

/** A button that asks for a file, and its unseen input.
 * @param {string} label @param {(file: File) => void} onFile */
export function fileButton(label, onFile) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) onFile(file);
  });
  return [button(label, () => input.click()), input];
}
