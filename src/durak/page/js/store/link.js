// A record packed into the fragment of a link. Browsers never send the fragment to the server.

import { Problem } from "../problem.js";

const VERSION = "1.";
/** The server's own limit on a record, so that a short link cannot unpack into a huge one. */
export const MAX_RECORD_BYTES = 65536;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Whether this part of an address is a packed record rather than a game's id, which has no dot.
 * @param {string} name */
export function isPacked(name) {
  return name.includes(".");
}

/** A record does not say which moves Club made for an absent player, so their plies follow it.
 * @param {string} record @param {number[]} [stoodIn] */
export async function pack(record, stoodIn = []) {
  // "deflate" rather than "deflate-raw": its checksum catches a link that a chat has cut short.
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return VERSION + text + (stoodIn.length ? `.${stoodIn.join("-")}` : "");
}

/** The plies that were packed with a record. @param {string} packed */
export const packedPlies = (packed) => (packed.split(".")[2]?.match(/\d+/g) ?? []).map(Number);

/** @param {string} packed @throws {Problem} */
export async function unpack(packed) {
  if (!packed.startsWith(VERSION)) {
    throw new Problem(Number.parseInt(packed, 10) > 1 ? "link_newer" : "link_damaged");
  }
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_RECORD_BYTES) throw new RangeError("The record is too long.");
      output.enqueue(chunk);
    },
  });
  try {
    // Only the letters of the encoding: a link at the end of a sentence often gains its full stop.
    const [text = ""] = packed.slice(VERSION.length).match(/^[\w-]*/) ?? [];
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(bounded)).text();
  } catch {
    throw new Problem("link_damaged");
  }
}
