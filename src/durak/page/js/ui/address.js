/** The page is at home, or in the room that its address names: `?room=NAME`. */

/** Null at home. A link copied from a message may bring the sentence's full stop with it. */
export function roomInAddress() {
  const text = new URLSearchParams(location.search).get("room");
  return text === null ? null : (text.toLowerCase().match(/[a-z0-9]+/)?.[0] ?? "none");
}

/** @param {string} [hash] */
export const homeLink = (hash = "") => location.origin + location.pathname + hash;

/** For someone else to open: a server behind a tunnel names its address. @param {string} hash */
export const sharedLink = (hash) =>
  (document.documentElement.dataset.publicUrl ?? homeLink()) + hash;

/** @param {string} room */
export const roomLink = (room) => `${homeLink()}?room=${room}`;
