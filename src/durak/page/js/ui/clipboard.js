/**
 * Copies what a field shows. If the browser will not, it is left selected for the player to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the older command still works there.
    const button = document.activeElement;
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    if (copied && button instanceof HTMLElement) button.focus();
    return copied;
  }
}
