// Text that is pasted into one box and belongs in another: a link, a record or a situation.

import { el } from "../dom.js";
import { loadStrings, t } from "../i18n/i18n.js";
import { MAX_RECORD_BYTES, pack } from "../store/link.js";
import { roomLink } from "./address.js";
import { ask } from "./dialog.js";
import { go } from "./router.js";

const SCREEN_LINK = /#(replay|review|analysis|puzzles|course)=([\w.~:-]*[\w-])/;
const ROOM_LINK = /(https?:\/\/[^\s?#]+)?\?(?:[^\s#]*&)?room=([a-z0-9]+)/i;
/** What a text says that it is, by the screen that opens it. */
const HEADINGS = {
  replay: /durak record[,:]? ?(?:version |v)?\d/i,
  analysis: /durak situation|(?:trumps?|козыр[ьи])[ *]*[:=]/i,
};

/** A room lives on one server, so an invitation to another's leads away from this page.
 * @param {string | undefined} home @param {string} room */
async function goToRoom(home, room) {
  // Unlike `new URL`, an anchor takes a broken address, and then has no host.
  const link = el("a", { href: `${home}?room=${room}` });
  if (!home || !link.host) link.href = roomLink(room);
  if (link.origin !== location.origin) {
    await loadStrings("history");
    const choices = [{ value: true, label: t("open.go"), kind: /** @type {const} */ ("primary") }];
    if (!(await ask({ title: t("open.elsewhere", { host: link.host }), choices }))) return;
  }
  location.assign(link.href);
}

/**
 * What opens this text, if it belongs somewhere other than the box that it was put in.
 * @param {string} text
 * @param {keyof typeof HEADINGS} [own] The kind of text that the box reads for itself.
 * @returns {(() => Promise<void>) | null}
 */
export function openerOf(text, own) {
  if (text.length > MAX_RECORD_BYTES) return null;
  const [kind] = Object.entries(HEADINGS).find(([, heading]) => heading.test(text)) ?? [];
  if (kind) return kind === own ? null : async () => go(kind, await pack(text));
  // Some chats and mail programs escape these.
  const plain = text.replace(/%(23|3A|3D|7E)/gi, decodeURIComponent);
  const [, screen, argument] = plain.match(SCREEN_LINK) ?? [];
  if (screen) return () => go(screen, argument);
  const [, home, room] = plain.match(ROOM_LINK) ?? [];
  return room ? () => goToRoom(home, room) : null;
}
