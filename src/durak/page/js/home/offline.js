/** Telling the player whether the game works with no connection, and offering to make it so. */

import { canKeep, device, keepOnDevice, onDevice } from "../device/status.js";
import { button, byId, el } from "../dom.js";
import { onLanguage, t } from "../i18n/i18n.js";
import { hasServer, site } from "../loader.js";
import { announce, frontDialog, toast } from "../ui/dialog.js";

/** Why the game is not wholly on the device, if something has gone wrong. */
function troubleWords() {
  if (device.unable) return t(hasServer ? "device.unable" : "error.device.unable");
  if (device.trouble) return t(`device.${device.trouble}`);
  return device.release === "cut" ? t("device.releaseCut") : "";
}

/**
 * A line that follows the device: the offer, the progress, any trouble, or that all is ready.
 * @param {AbortSignal} [signal]
 */
export function offlineLine(signal) {
  const offer = button("", keepOnDevice, "quiet link");
  const [words, bar] = [el("p"), el("progress", { "aria-hidden": "true" })];
  const element = el("div", { class: "offline", tabindex: -1 }, offer, words, bar);
  function draw() {
    const { stored, progress, trouble, unable } = device;
    const percent = Math.floor(100 * progress.share);
    const state = {
      absent: "",
      loading: t(`device.${progress.stage}`, { percent }),
      ready: t("device.ready"),
    };
    const offered =
      stored === "absent" && !unable && (trouble ? trouble === "cut" : hasServer && canKeep());
    if (!offered && document.activeElement === offer) element.focus({ preventScroll: true });
    offer.hidden = !offered;
    offer.textContent = t("device.keep", { size: Math.ceil((site?.bytes ?? 0) / 1e6) });
    words.textContent = troubleWords() || state[stored];
    words.className = troubleWords() ? "trouble" : stored;
    bar.hidden = stored !== "loading";
    bar.value = progress.share;
  }
  onDevice(draw, signal);
  draw();
  return { element, draw };
}

/** What a site with no server says wherever friends would be offered. */
export const noFriendsLine = () =>
  el("p", { class: "no-friends", "data-text": "device.noFriends" }, t("device.noFriends"));

/** Puts the line on the start screen, and tells of trouble wherever else the player is. */
export function showDevice() {
  if (!site) return;
  const line = offlineLine();
  byId("start-links").after(line.element);
  byId("start").classList.add("of-site");
  if (!hasServer) {
    byId("friends").hidden = true;
    byId("friends").after(noFriendsLine());
  }
  onLanguage(line.draw);
  let [told, was] = ["", device.stored];
  onDevice(() => {
    document.body.dataset.device = device.stored;
    // A request that these hold up says so itself.
    const blocking = device.unable ? !hasServer : device.trouble === "cut";
    const trouble = blocking ? "" : troubleWords();
    const news =
      trouble || (was === "loading" && device.stored === "ready" ? t("device.ready") : "");
    const inSight = frontDialog()
      ? frontDialog()?.querySelector(".offline")
      : !byId("start").hidden;
    if (news && news !== told) (inSight ? announce : toast)(news);
    [told, was] = [news, device.stored];
  });
}
