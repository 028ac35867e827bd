/** What the server sends about finished games and puzzles. */

import type { HouseRules, Pair, View } from "./types.js";

/** The table after a move, with nothing hidden. */
export interface Frame {
  move: string | null;
  mover: number | null;
  hands: string[][];
  table: Pair[];
  taking: boolean;
  deck_size: number;
  face_up: string | null;
}

export interface Replay {
  record: string;
  players: string[];
  rules: HouseRules;
  trump: string;
  leader: number;
  outcome: View["outcome"];
  frames: Frame[];
}
