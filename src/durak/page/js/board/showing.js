/** A trump held up for all to see. Pure geometry. */

import { isLarger } from "../cards.js";
import { ASPECT, proportions } from "./geometry.js";

/** @import { Layout, Size } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

const TILT = 8;
/** How far to the side it is held, in card widths, so that the attack stays in view. */
const ASIDE = 1.3;

/**
 * Lifts the shown card out of its hand and towards the table. It stays in that hand's zone, so it
 * is counted there and goes back by itself.
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {Size} size
 * @returns {Layout}
 */
export function holdUp(layout, scene, size) {
  if (!scene.shown) return layout;
  const { seat, card } = scene.shown;
  const near = seat === scene.seat;
  const zone = near ? "hand" : isLarger(scene) ? `seat-${seat}` : "opponent";
  const { places, zones } = layout;
  const open = places.findIndex((place) => place.card === card);
  const index = open >= 0 ? open : places.findLastIndex((one) => one.zone === zone && !one.card);
  const { ideal: width, pad } = proportions(size);
  const [box, height] = [zones[zone], width * ASPECT];
  const aside = near || !isLarger(scene) ? ASIDE * width : 0;
  const centred = box.x + (box.width - width) / 2 + aside;
  const x = Math.max(2 * pad, Math.min(centred, size.width - width - 2 * pad));
  const y = near ? zones.table.y + zones.table.height - height - 2 * pad : box.y + box.height + pad;
  const pose = { x, y, width, angle: near ? TILT : -TILT };
  return { ...layout, places: places.with(index, { zone, card, pose }) };
}
