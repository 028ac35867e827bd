/** What the server sends. Cards and moves are in the notation of docs/rules.md. */

export interface Pair {
  attack: string;
  defence: string | null;
}

export interface HouseRules {
  transfer: boolean;
  first_bout_five: boolean;
}

/** A refusal or a reason: a stable code, an English sentence, and the code's parameters. */
export interface Coded {
  code: string;
  message: string;
  [parameter: string]: unknown;
}

export interface View {
  seat: number;
  hand: string[];
  trump: string;
  face_up: string | null;
  deck_size: number;
  hand_sizes: number[];
  discard: string[];
  known: string[][];
  table: Pair[];
  attacker: number;
  taking: boolean;
  limit: number;
  rules: HouseRules;
  legal_moves: string[];
  history: string[];
  movers: number[];
  outcome: { fool: number | null; reason: string } | null;
  refusals: Record<string, Coded>;
}

export type GameEvent =
  | {
      type: "deal";
      hand: string[];
      hand_sizes: number[];
      face_up: string | null;
      trump: string;
      deck_size: number;
    }
  | { type: "lead"; seat: number; reason: string }
  | { type: "attack" | "transfer" | "pickup"; seat: number; cards: string[] }
  | { type: "defend"; seat: number; card: string; attack: string }
  | { type: "take" | "done"; seat: number }
  | { type: "discard"; cards: string[] }
  | { type: "draw"; seat: number; count: number; cards: string[] }
  | { type: "end"; fool: number | null; reason: string };

export interface GameInfo {
  id: string;
  level: string;
  scored: boolean;
  assisted: boolean;
  commitment: string | null;
}

export interface Ending {
  hands: string[][];
  record: string;
  deal: string | null;
  salt: string | null;
}

export interface Reply {
  token: string;
  view: View;
  events: GameEvent[];
  game: GameInfo;
  ending: Ending | null;
}
