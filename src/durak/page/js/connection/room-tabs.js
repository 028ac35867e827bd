/**
 * Which of a browser's tabs may hold a stream open. Over HTTP/1.1 they share six connections, and
 * with a stream on each, no move could be sent. So the tab that was used last has the stream of its
 * room, and only a few rooms have one. The other tabs ask briefly for what is new.
 *
 * Web Locks could choose the tab, but a page served over plain HTTP does not have them.
 */

/** @typedef {{tab: number, room: string, at: number}} Claim When a tab was last used. */

const MOST_STREAMS = 3;

/**
 * @param {Claim} own
 * @param {Claim[]} others
 */
export function mayStream(own, others) {
  const later = others.filter(({ at, tab }) => (at - own.at || tab - own.tab) > 0);
  const rooms = new Set(later.map(({ room }) => room));
  return !rooms.has(own.room) && rooms.size < MOST_STREAMS;
}

/**
 * A tab that dies without a word leaves the others asking briefly, until one of them is used.
 * @param {string} room
 * @param {object} listeners
 * @param {() => void} listeners.changed This tab has gained or lost the stream.
 * @param {(update: number) => void} listeners.news Another tab has had that update of this room.
 */
export function shareStreams(room, listeners) {
  const channel = new BroadcastChannel("durak.streams");
  const own = { tab: crypto.getRandomValues(new Uint32Array(1))[0], room, at: 0 };
  /** @type {Map<number, Claim>} */
  const others = new Map();
  let streams = true;

  function reconsider() {
    if (streams === mayStream(own, [...others.values()])) return;
    streams = !streams;
    listeners.changed();
  }

  function claim() {
    own.at = Math.max(Date.now(), ...[...others.values()].map(({ at }) => at + 1));
    channel.postMessage({ claim: own });
    reconsider();
  }

  channel.onmessage = ({ data }) => {
    if (data.claim) others.set(data.claim.tab, data.claim);
    else if (data.room === room) listeners.news(data.update);
    else others.delete(data.gone);
    reconsider();
  };
  const life = new AbortController();
  const giveUp = () => channel.postMessage({ gone: own.tab });
  addEventListener("pagehide", giveUp, { signal: life.signal });
  addEventListener("focus", claim, { signal: life.signal });
  claim();

  return {
    streams: () => streams,
    claim: () => void (life.signal.aborted || claim()),
    /** @param {number} update */
    tell: (update) => void (streams && channel.postMessage({ room, update })),
    stop() {
      if (life.signal.aborted) return;
      life.abort();
      giveUp();
      channel.close();
      streams = false;
    },
  };
}
