// Do not edit: `python -m scripts.page_types` writes this from the API.

/** `deal` is the chances after the deal, and `cards` the share of games with worse luck. `errors` and `opponent_errors` are what each side's graded errors gave away, compounded. */
export interface Account {
  deal: number;
  cards: number;
  errors: number;
  opponent_errors: number;
}

export interface Admission {
  room: string;
  /** The person's secret, for Authorization: Bearer KEY. */
  key: string;
  /** Null until the person is dealt in. */
  seat: number | null;
}

export interface AnalysisRequest {
  /** A situation's text, or a link to it. */
  text: string;
  /** Multiplies the search's budget. */
  effort?: number;
}

/** A legal move. It is `right` if it follows the advice. The `line` starts with it. */
export interface Answer {
  move: string;
  right: boolean;
  score: number;
  proven: boolean;
  line: string[];
}

/** What a seat may answer before it is asked to add, and what it has answered. */
export interface Asking {
  /** The ply at which the asking began. Null if it has not. */
  round: number | null;
  /** The cards that could be added to the table as it is. */
  playable: string[];
  /** Why each other card of the hand could not. */
  refusals: Record<string, Refusal>;
  cards: string[];
  done: boolean;
}

export interface AttackEvent {
  type: "attack";
  seat: number;
  cards: string[];
}

/** `known` has been seen in the other hands: taken, shown, or naming trumps. `known_by_seat` is what each other seat is certain to hold, whether seen or deduced. `opponent_hand` is the whole of the other hand, if there is just one and it is deduced. */
export interface CardCount {
  unseen_trumps: string[];
  known: string[];
  known_by_seat: string[][];
  discard: string[];
  opponent_hand: string[] | null;
}

export interface ClaimAnswer {
  /** The person's id. */
  player: number;
  /** The claim's, which the claimant was shown too. */
  number: string;
  approve: boolean;
}

export interface CodeToUse {
  code: string;
  /** A random secret. A request that repeats it gets the same key. */
  attempt?: string | null;
}

export interface CountRequest {
  /** From the last reply. */
  token: string;
  /** Count as it stood after so many moves. */
  ply?: number | null;
}

export interface DailyDeal {
  date: string;
  /** The player has seen this deal before, so it is assisted. */
  again?: boolean;
}

export interface DailyRecord {
  date: string;
  /** Of a game from that deal, so that the reply shows no new card. */
  record: string;
}

export interface DealEvent {
  type: "deal";
  hand: string[];
  hand_sizes: number[];
  face_up: string | null;
  trump: string;
  /** The last seat's card that names trumps, if the deal left no deck. */
  shown: string | null;
  deck_size: number;
}

/** The move that was played after `ply` others. `error` is the 95% margin of `loss`. `blind_loss` is what a random choice would have lost. Only an error has a `grade` and a `kind`. `slip` is the kind of any clear loss, even one too small to be an error. */
export interface Decision {
  move: string;
  score: number;
  loss: number;
  error: number;
  proven: boolean;
  judgement: "best" | "good" | "unsure" | "inaccuracy" | "mistake" | "blunder";
  reason: Reason | null;
  line: string[];
  ply: number;
  best: string;
  best_score: number;
  best_line: string[];
  grade: "inaccuracy" | "mistake" | "blunder" | null;
  kind: "early_trump" | "missed_throw_in" | "costly_throw_in" | "needless_take" | "costly_defence" | "wrong_defence" | "wrong_lead" | "missed_transfer" | "wrong_transfer" | "endgame" | "face_up" | "forgot_pickup" | "fed_rank" | "wasted_pair" | null;
  blind_loss: number;
  slip: "early_trump" | "missed_throw_in" | "costly_throw_in" | "needless_take" | "costly_defence" | "wrong_defence" | "wrong_lead" | "missed_transfer" | "wrong_transfer" | "endgame" | "face_up" | "forgot_pickup" | "fed_rank" | "wasted_pair" | null;
}

export interface DefendEvent {
  type: "defend";
  seat: number;
  card: string;
  attack: string;
}

export interface DiscardEvent {
  type: "discard";
  cards: string[];
}

export interface DoneEvent {
  type: "done";
  seat: number;
  /** False for a pass, after which another seat is asked. */
  ends_bout: boolean;
}

export interface DrawEvent {
  type: "draw";
  seat: number;
  count: number;
  /** Those of them that the viewer sees. */
  cards: string[];
}

export interface EarlyAnswer {
  /** As `asking` gives it. */
  round: number;
  /** To add as far as they fit, a rank at a time. */
  cards?: string[] | null;
  /** Whether to pass once none of `cards` is left to add. */
  done?: boolean;
  /** The game that is meant. */
  game?: string | null;
}

export interface EndEvent {
  /** Null for a draw. With teams, the lowest fool that holds cards. */
  fool: number | null;
  /** Every fool; none for a draw. */
  fools: number[];
  /** The seats that share a draw; none if there is a fool. */
  drawn: number[];
  reason: "cards" | "repetition" | "resignation";
  /** Unbeaten attacks of the lowest rank that a fool took at the end. */
  epaulettes: number;
  /** The seat that took them. Null if there are none. */
  epaulettes_on: number | null;
  type: "end";
}

/** What was hidden until the game ended. */
export interface Ending {
  hands: string[][];
  record: string;
  deal: string | null;
  salt: string | null;
}

export interface Exercise {
  /** The piece of advice that decides this position. */
  advice: string;
  /** The cards that the player cannot see lie at random in it. */
  record: string;
  ply: number;
  view: View;
  /** As they are shown. Null is a card face down. */
  hands: ((string | null)[])[];
  /** The advised move. */
  move: string;
  /** The move that the advice warns against. */
  instead: string;
  /** The cards that the advice speaks of, by their parts. */
  named: Record<string, string>;
  /** The discards that the advice counts. */
  gone: string[];
  /** Every legal move, best first. */
  answers: Answer[];
}

export interface ExerciseRequest {
  lesson: "lead" | "throw_in" | "trumps" | "take" | "pairs" | "ranks" | "remember" | "face_up" | "counting" | "last_bouts" | "transfer" | "partner";
  /** Which position of that lesson. */
  number?: number;
}

export interface FinishedGame {
  /** In Unix time. Null if the server did not note it. */
  ended_at: number | null;
  /** As it was when the game ended. */
  room: RoomState;
}

/** What a room holds for one person, also once it has closed. */
export interface FinishedGames {
  /** Those in which the person made a move, oldest first. */
  games: FinishedGame[];
  /** Whether a game that the person has moved in is still going on. */
  unfinished: boolean;
  /** If so, there will be no more. */
  closed: boolean;
}

/** The table after a move, with nothing hidden. */
export interface Frame {
  face_up: string | null;
  deck_size: number;
  discard: string[];
  table: Pair[];
  attacker: number;
  defender: number;
  /** Null once the game is over. */
  to_move: number | null;
  taking: boolean;
  /** Whether a trump has been shown to transfer in this bout. */
  trump_shown: boolean;
  /** The seats that have gone out, in that order. */
  out: number[];
  move: string | null;
  mover: number | null;
  events: GameEvent[];
  hands: string[][];
}

export type GameEvent =
  | DealEvent
  | LeadEvent
  | AttackEvent
  | DefendEvent
  | TransferEvent
  | ShowEvent
  | TakeEvent
  | DoneEvent
  | PickupEvent
  | DiscardEvent
  | DrawEvent
  | OutEvent
  | EndEvent;

export interface GameInfo {
  /** The same throughout a game. */
  id: string;
  level: string;
  scored: boolean;
  assisted: boolean;
  /** SHA-256 of salt, a colon and deal. */
  commitment: string | null;
  /** The date, for a deal of the day. */
  daily: string | null;
  /** Whether the player has made a move that had an alternative. */
  can_undo: boolean;
}

export interface GameToGiveUp {
  /** The game that is meant. */
  game?: string | null;
}

export interface Guess {
  move: string;
}

/** `loss` is the sum of the losses at `plies`, and `points` the same in the figures shown. */
export interface Habit {
  kind: "early_trump" | "missed_throw_in" | "costly_throw_in" | "needless_take" | "costly_defence" | "wrong_defence" | "wrong_lead" | "missed_transfer" | "wrong_transfer" | "endgame" | "face_up" | "forgot_pickup" | "fed_rank" | "wasted_pair";
  plies: number[];
  loss: number;
  points: number;
}

export interface HandOver {
  seat: 0 | 1 | 2 | 3 | 4 | 5;
}

/** The coach's hint. `error` is one standard error of `score`, and `line` starts with `move`. */
export interface Hint {
  move: string;
  score: number;
  error: number;
  proven: boolean;
  reason: Reason | null;
  line: string[];
  instead: string | null;
  as_good: string[];
  /** The same game, marked as assisted. */
  token: string;
  game: GameInfo;
}

/** The seats, the pack and the house rules. What cannot be dealt is refused. */
export interface HouseRules {
  /** A defender may pass the attack on with a card of its rank. */
  transfer?: boolean;
  /** Five attacks at most until the first discard. */
  first_bout_five?: boolean;
  seats?: number;
  pack?: number;
  /** No transfer until the first discard. */
  first_bout_no_transfer?: boolean;
  /** Only the defender's neighbours add cards. */
  neighbours_only?: boolean;
  /** The even seats play against the odd. */
  teams?: boolean;
  /** A defender may transfer by showing the trump of the attack's rank. */
  show_trump?: boolean;
}

export interface InGame {
  /** From the last reply. */
  token: string;
}

export interface InSituation {
  /** A situation's text, or a link to it. */
  text: string;
}

export interface Invitation {
  link: string;
  reach: "this_machine" | "network" | "as_given";
  /** The link's QR code: rows of 1 for dark and 0 for light, no border. */
  qr: string[];
}

export interface LeadEvent {
  type: "lead";
  seat: number;
  reason: "lowest_trump" | "lowest_card" | "chosen" | "position";
}

/** `start` and the changes after it make `end`. A change that was not measured is None. `moves`, `stand_in` and `opponent` are the slips of the player, of Club in the player's place, and of the one opponent. `rest` is all that the others leave unexplained. */
export interface Ledger {
  start: number;
  deal: number;
  draws: number;
  moves: number;
  stand_in: number | null;
  opponent: number | null;
  rest: number;
  end: number;
}

export interface Line {
  /** The position, then one for each move. */
  frames: Frame[];
}

export interface LineRequest {
  record: string;
  /** A number of moves from the start. */
  ply: number;
  moves: string[];
}

export interface LinkToShare {
  /** The room's address, as the page sees it. */
  link: string;
}

export interface MadeClaim {
  /** It works once the claim is approved. */
  key: string;
  /** Four digits, which whoever answers is shown too. */
  number: string;
}

/** Master played seat 0. */
export interface MastersGame {
  outcome: Outcome;
  /** At the end. */
  hand_sizes: number[];
  record: string;
}

/** A person who has no seat in this game. */
export interface Member {
  id: number;
  name: string;
  face: "lad" | "beauty" | "merchant" | "girl" | "sailor" | "granny" | "grandad" | "pilot" | null;
  connected: boolean;
  away: "left" | "timeouts" | "handed_over" | null;
  /** Whether this person has asked to play the next game. */
  rematch: boolean;
}

export interface MoveInRecord {
  record: string;
  /** Such as 7s, 9s/7s or take. */
  move: string;
}

export interface NewClaim {
  /** The person's id. */
  player: number;
  /** A random secret. A request that repeats it gets the same key. */
  attempt?: string | null;
}

export interface NewFace {
  face: "lad" | "beauty" | "merchant" | "girl" | "sailor" | "granny" | "grandad" | "pilot" | null;
}

export interface NewGame {
  /** `bot` is the one that the server was started with. */
  level?: "novice" | "beginner" | "amateur" | "club" | "regular" | "veteran" | "expert" | "candidate" | "champion" | "master" | "bot";
  /** A record brings its own. */
  rules?: HouseRules;
  /** Who attacks first in a deal, in place of the lowest trump. */
  leader?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  /** The fool of the game before, who defends first. */
  last_fool?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  /** A deal, a position or a record, for a practice game that is never scored. */
  start?: string | null;
  /** Keep only so many of a record's moves. */
  ply?: number | null;
  /** The player's seat in a practice game. */
  seat?: 0 | 1 | 2 | 3 | 4 | 5;
  /** One for each seat, for the record. */
  names?: string[] | null;
}

export interface NewMove {
  /** From the last reply. */
  token: string;
  /** Such as 7s, 9s/7s or take. */
  move: string;
}

export interface NewPhrase {
  phrase: "hello" | "good_luck" | "well_played" | "oops" | "thanks" | "your_turn" | "good_game" | "one_more" | "take_them" | "beat_that" | "is_that_all" | "epaulettes";
}

export interface NewRoom {
  name: string;
  rules?: HouseRules;
  /** Seconds for each move. */
  clock?: number | null;
  /** In a rematch. */
  fool_defends_first?: boolean;
  face?: "lad" | "beauty" | "merchant" | "girl" | "sailor" | "granny" | "grandad" | "pilot" | null;
}

export interface NewSeat {
  name: string;
  /** A random secret. A request that repeats it gets the same key. */
  attempt?: string | null;
  face?: "lad" | "beauty" | "merchant" | "girl" | "sailor" | "granny" | "grandad" | "pilot" | null;
  /** Whether to wait for a turn if the lobby's seats are taken. */
  wait?: boolean;
}

/** What will be dealt, as things stand. */
export interface NextGame {
  rules: Rules;
  clock: number | null;
  fool_defends_first: boolean;
  level: "novice" | "beginner" | "amateur" | "club" | "regular" | "veteran" | "expert" | "candidate" | "champion" | "master";
  /** Each person's id. Null is a computer. */
  seats: (number | null)[];
}

/** Something that happened to a person, other than a move. */
export interface Notice {
  type: "sat" | "moved" | "removed" | "left" | "host" | "lost" | "connected" | "timeout" | "away" | "returned" | "phrase" | "rematch" | "gave_up" | "reseated" | "setup" | "face" | "code" | "claimed" | "refused" | "device" | "closed";
  /** Null for someone who has none. */
  seat: number | null;
  /** The person's id. */
  player: number;
  name: string;
  phrase: "hello" | "good_luck" | "well_played" | "oops" | "thanks" | "your_turn" | "good_game" | "one_more" | "take_them" | "beat_that" | "is_that_all" | "epaulettes" | null;
}

export interface OpenClaim {
  /** The person's id. */
  player: number;
  /** Four digits, which the claimant is shown too. */
  number: string;
  until: number;
}

export interface OutEvent {
  type: "out";
  seat: number;
}

export interface Outcome {
  /** Null for a draw. With teams, the lowest fool that holds cards. */
  fool: number | null;
  /** Every fool; none for a draw. */
  fools: number[];
  /** The seats that share a draw; none if there is a fool. */
  drawn: number[];
  reason: "cards" | "repetition" | "resignation";
  /** Unbeaten attacks of the lowest rank that a fool took at the end. */
  epaulettes: number;
  /** The seat that took them. Null if there are none. */
  epaulettes_on: number | null;
}

export interface Pair {
  attack: string;
  defence: string | null;
}

export interface PastGame {
  number: number;
  /** In Unix time. Null if the server did not note it. */
  ended_at: number | null;
  rules: Rules;
  /** By seat. Null where a computer played throughout. */
  names: (string | null)[];
  outcome: Outcome;
}

export interface PickupEvent {
  type: "pickup";
  seat: number;
  cards: string[];
}

export interface PlayerToMove {
  /** The person's id. */
  player: number;
  /** In the next game. With null, the person sits it out. */
  seat: 0 | 1 | 2 | 3 | 4 | 5 | null;
}

export interface PlayerToRemove {
  /** The person's id. */
  player: number;
}

export interface PlyOfRecord {
  record: string;
  /** A number of moves from the start. */
  ply: number;
}

/** What everyone at the table can see, so it has no hand and no moves. */
export interface PublicView {
  face_up: string | null;
  deck_size: number;
  discard: string[];
  table: Pair[];
  attacker: number;
  defender: number;
  /** Null once the game is over. */
  to_move: number | null;
  taking: boolean;
  /** Whether a trump has been shown to transfer in this bout. */
  trump_shown: boolean;
  /** The seats that have gone out, in that order. */
  out: number[];
  hand: string[];
  trump: string;
  /** The last seat's card that names trumps, if the deal left no deck. */
  shown: string | null;
  hand_sizes: number[];
  /** By seat: cards that everyone has seen in that hand. */
  known: string[][];
  limit: number;
  rules: Rules;
  legal_moves: string[];
  history: string[];
  /** The seat that made each move of history. */
  movers: number[];
  outcome: Outcome | null;
  /** By card, for each that is in no legal move. */
  refusals: Record<string, Refusal>;
  /** By move, for take, done and each one-card move that is not legal. */
  move_refusals: Record<string, Refusal>;
  seat: null;
}

export interface Puzzle {
  record: string;
  view: View;
  frames: Frame[];
  difficulty: string;
  /** A guesser solves it one time in so many. */
  odds: number;
}

export interface PuzzleRequest {
  /** Asks for that day's puzzle. */
  date?: string | null;
  difficulty?: "easy" | "medium" | "hard" | null;
  /** Which one of that difficulty. */
  number?: number;
  rules?: HouseRules;
}

export interface PuzzleStep {
  record: string;
  view: View;
  frames: Frame[];
  correct: boolean;
  solved: boolean;
  better: string | null;
  /** Why a right move works, or why better is better. */
  reason: Reason | null;
}

/** `error` is the 95% margin of `loss`. The first move's `reason` says why it beats a rival, and any other's why the first is better. */
export interface RankedMove {
  move: string;
  score: number;
  loss: number;
  error: number;
  proven: boolean;
  judgement: "best" | "good" | "unsure" | "inaccuracy" | "mistake" | "blunder";
  reason: Reason | null;
  line: string[];
}

export interface Ranking {
  /** Every legal move, best first. */
  moves: RankedMove[];
}

export interface Readiness {
  ready: boolean;
}

/** A stable code, its parameters in notation, and the sentence in English. */
export interface Reason {
  code: string;
  params: Record<string, string | number>;
  text: string;
}

export interface RecordToReplay {
  record?: string | null;
  /** A record's file, in base64. */
  file?: string | null;
}

/** Why not: a stable code, an English sentence, and a field for each detail that it names. */
export interface Refusal {
  code: string;
  message: string;
  [detail: string]: unknown;
}

export interface Rematch {
  /** The game that is meant. */
  game?: string | null;
}

export interface Replay {
  /** Written afresh in the standard form. */
  record: string;
  players: string[];
  rules: Rules;
  trump: string;
  /** The last seat's card that names trumps, if the deal left no deck. */
  shown: string | null;
  deal: string | null;
  leader: number;
  outcome: Outcome | null;
  /** The start, then one for each move. */
  frames: Frame[];
}

export interface Reply {
  token: string;
  view: View;
  events: GameEvent[];
  game: GameInfo;
  ending: Ending | null;
}

export interface Retry {
  record: string;
  /** A number of moves from the start. */
  ply: number;
  /** Such as 7s, 9s/7s or take. */
  move: string;
}

export interface ReviewPiece {
  decisions: Decision[];
  /** Send these to get the next piece. */
  marks: number[][];
  total: number;
  /** Null until the last piece. */
  summary: Summary | null;
}

export interface ReviewRequest {
  record: string;
  seat?: 0 | 1 | 2 | 3 | 4 | 5;
  /** From the last piece; empty for the first. */
  marks?: number[][];
  /** The seat's moves that Club made in the player's place. They are left out. */
  stood_in_plies?: number[];
}

export interface RoomGame {
  /** The same throughout a game, and new at a rematch. */
  id: string;
  /** 1 for the room's first game. */
  number: number;
  /** SHA-256 of salt, a colon and deal. */
  commitment: string;
  /** The length of the history. */
  ply: number;
  /** When the clock runs out for the person to move. */
  deadline: number | null;
}

export interface RoomMove {
  /** Such as 7s, 9s/7s or take. */
  move: string;
  /** A number of moves from the start. */
  ply: number;
  /** The game that is meant. */
  game?: string | null;
}

export interface RoomSetup {
  rules?: HouseRules;
  /** Seconds for each move. */
  clock?: number | null;
  /** In a rematch. */
  fool_defends_first?: boolean;
  /** Of the computers in the empty seats. */
  level?: "novice" | "beginner" | "amateur" | "club" | "regular" | "veteran" | "expert" | "candidate" | "champion" | "master";
}

export interface RoomStart {
  /** Of the computers in the empty seats. */
  level?: "novice" | "beginner" | "amateur" | "club" | "regular" | "veteran" | "expert" | "candidate" | "champion" | "master" | null;
}

/** A room as one person sees it, or as someone who has only the link does. */
export interface RoomState {
  room: string;
  /** The number of the update that left the room so. */
  update: number;
  phase: "lobby" | "playing" | "over";
  rules: Rules;
  /** Seconds for each move. */
  clock: number | null;
  fool_defends_first: boolean;
  /** The host's seat. Null while they have none. */
  host: number | null;
  host_id: number;
  /** By seat. Null is an empty seat in the lobby. */
  players: (Seated | null)[];
  /** Those without a seat, from the longest wait. */
  waiting: Member[];
  /** Null while a game is being played. */
  next: NextGame | null;
  /** The key's seat. Null without a key, or without a seat. */
  seat: number | null;
  /** The id of the key's person. */
  player: number | null;
  game: RoomGame | null;
  /** Null without a key, and before the deal. */
  view: View | PublicView | null;
  /** Null unless the seat is still to be asked, at three or more. */
  asking: Asking | null;
  /** Null without a key, and until the game is over. */
  ending: Ending | null;
  /** The seat's moves in this game that Club chose, without forced passes. */
  stood_in_plies: number[] | null;
  /** The same for the other seats, once there is an ending. */
  others_stood_in: number[];
  /** The latest games in which the key's person made a move. */
  games_played: number[];
  /** Those that the key's person may answer. */
  claims: OpenClaim[];
  /** From when the key's person may become the host. */
  take_over_at: number | null;
}

/** One message of a stream: what happened, and the room after it. */
export interface RoomUpdate {
  room: string;
  /** The number of the update that left the room so. */
  update: number;
  phase: "lobby" | "playing" | "over";
  rules: Rules;
  /** Seconds for each move. */
  clock: number | null;
  fool_defends_first: boolean;
  /** The host's seat. Null while they have none. */
  host: number | null;
  host_id: number;
  /** By seat. Null is an empty seat in the lobby. */
  players: (Seated | null)[];
  /** Those without a seat, from the longest wait. */
  waiting: Member[];
  /** Null while a game is being played. */
  next: NextGame | null;
  /** The key's seat. Null without a key, or without a seat. */
  seat: number | null;
  /** The id of the key's person. */
  player: number | null;
  game: RoomGame | null;
  /** Null without a key, and before the deal. */
  view: View | PublicView | null;
  /** Null unless the seat is still to be asked, at three or more. */
  asking: Asking | null;
  /** Null without a key, and until the game is over. */
  ending: Ending | null;
  /** The seat's moves in this game that Club chose, without forced passes. */
  stood_in_plies: number[] | null;
  /** The same for the other seats, once there is an ending. */
  others_stood_in: number[];
  /** The latest games in which the key's person made a move. */
  games_played: number[];
  /** Those that the key's person may answer. */
  claims: OpenClaim[];
  /** From when the key's person may become the host. */
  take_over_at: number | null;
  events: GameEvent[];
  notices: Notice[];
  /** False if the stream starts afresh here: draw the room as it is. */
  continues: boolean;
}

/** The seats, the pack and the house rules. What cannot be dealt is refused. */
export interface Rules {
  /** A defender may pass the attack on with a card of its rank. */
  transfer: boolean;
  /** Five attacks at most until the first discard. */
  first_bout_five: boolean;
  seats: number;
  pack: number;
  /** No transfer until the first discard. */
  first_bout_no_transfer: boolean;
  /** Only the defender's neighbours add cards. */
  neighbours_only: boolean;
  /** The even seats play against the odd. */
  teams: boolean;
  /** A defender may transfer by showing the trump of the attack's rank. */
  show_trump: boolean;
}

export interface SeatCode {
  code: string;
  /** How long it can be used, once. */
  seconds: number;
}

/** A person or a computer. */
export interface Seated {
  /** A person's number, which follows them from seat to seat. */
  id: number | null;
  /** Null for a computer. */
  name: string | null;
  face: "lad" | "beauty" | "merchant" | "girl" | "sailor" | "granny" | "grandad" | "pilot" | null;
  /** The computer that plays this seat now, if one does. */
  level: "novice" | "beginner" | "amateur" | "club" | "regular" | "veteran" | "expert" | "candidate" | "champion" | "master" | null;
  connected: boolean;
  /** Why a computer holds this person's seat. */
  away: "left" | "timeouts" | "handed_over" | null;
  /** Whether the person has given this game up. */
  gave_up: boolean;
  /** Whether the host has removed the person since the game ended. */
  removed: boolean;
  /** From when the others may stop waiting for this seat. */
  hand_over_at: number | null;
  /** Whether this person has asked for a rematch. */
  rematch: boolean;
  /** The games in this room that the person or computer has lost. */
  fools: number;
  /** The epaulettes that they were given in them. */
  epaulettes: number;
  /** The moves of this game that Club has made for the person. */
  computer_moves: number;
  /** Whether a person made a move of their own here. Null until the game is over. */
  took_part: boolean | null;
}

/** A transfer by showing a trump, which stays in the hand. */
export interface ShowEvent {
  type: "show";
  seat: number;
  card: string;
}

/** What seat 0 knows of a position. `discard` has only the cards that are remembered. */
export interface Situation {
  face_up: string | null;
  deck_size: number;
  discard: string[];
  table: Pair[];
  attacker: number;
  defender: number;
  /** Null once the game is over. */
  to_move: number | null;
  taking: boolean;
  /** Whether a trump has been shown to transfer in this bout. */
  trump_shown: boolean;
  /** The seats that have gone out, in that order. */
  out: number[];
  /** The situation in standard form. Null once the game is over. */
  text: string | null;
  /** What follows #analysis= in a link to it. */
  link: string | null;
  rules: Rules;
  hand: string[];
  trump: string;
  hand_sizes: number[];
  /** By seat: cards that everyone has seen in that hand. */
  known: string[][];
  /** By seat: cards that it must hold, seen or deduced. */
  certain: string[][];
  /** How many discards are not named. */
  forgotten: number;
  /** The attacker, or with teams the chair that the attacker plays. */
  chair: number;
  /** The seat that led this bout. */
  leader: number;
  /** Every move that the seat to move can have, for all that is known. */
  moves: string[];
  /** Whether the whole hand of the seat to move is known. */
  can_rank: boolean;
  /** Signs of a miscount, each with its field, seat and count. */
  doubts: Refusal[];
  outcome: Outcome | null;
}

/** The arguments of `durak.situation`. */
export interface SituationFields {
  hand: string[];
  trump: string;
  deck_size: number;
  hand_sizes?: number[] | null;
  known?: string[][] | null;
  /** Those that are remembered. */
  discard?: string[];
  /** Such as 9s/7s and 7h. */
  table?: string[];
  attacker?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  taking?: boolean;
  rules?: HouseRules | null;
  to_move?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  leader?: 0 | 1 | 2 | 3 | 4 | 5 | null;
  out?: (0 | 1 | 2 | 3 | 4 | 5)[] | null;
  /** Whether a trump has been shown in this bout. */
  trump_shown?: boolean;
}

export interface SituationMoves {
  /** A situation's text, or a link to it. */
  text: string;
  moves: string[];
  /** What seat 0 draws face down after the last move. Else by chance. */
  drawn?: string[] | null;
}

export interface SituationStep {
  move: string;
  mover: number;
  /** The cards that seat 0 drew face down after this move. */
  drawn: string[];
  /** The cards that those may have been. Empty if it drew none. */
  could_draw: string[];
  situation: Situation;
}

export interface SituationSteps {
  steps: SituationStep[];
}

export interface SituationToOpen {
  text?: string | null;
  fields?: SituationFields | null;
  /** Opened as `seat` knew it at `ply`. */
  record?: string | null;
  /** A number of moves from the start. */
  ply?: number;
  seat?: 0 | 1 | 2 | 3 | 4 | 5;
}

/** Even chances plus these four are the seat's result. `opponent` is all the other seats. */
export interface Split {
  deal: number;
  draws: number;
  player: number;
  opponent: number;
}

export interface Standing {
  id: number;
  name: string;
  /** The finished games in which the person made a move of their own. */
  games: number;
  fools: number;
  epaulettes: number;
}

export interface Standings {
  /** Those who are the fool least often come first. */
  standings: Standing[];
  /** The table's latest games, newest first. */
  games: PastGame[];
}

/** `accuracy` is out of 100, `turning_point` is a ply, and the rest are on the score's scale. An unfinished game has no `ledger`. `stood_in_plies` are the moves that were left out as Club's. */
export interface Summary {
  accuracy: number | null;
  turning_point: number | null;
  result: number | null;
  luck: number;
  split: Split;
  verdict: Reason;
  accuracy_scale: number;
  level: "random" | "beginner" | "club" | "expert" | "master" | null;
  account: Account;
  stood_in_plies: number[];
  coach_version: number;
  habits: Habit[];
  ledger: Ledger | null;
}

export interface TakeEvent {
  type: "take";
  seat: number;
}

export interface TransferEvent {
  type: "transfer";
  seat: number;
  cards: string[];
}

export interface Undo {
  /** From the last reply. */
  token: string;
  /** Go back to the last move that had an alternative. */
  to_choice?: boolean;
}

/** All that one seat may know. */
export interface View {
  face_up: string | null;
  deck_size: number;
  discard: string[];
  table: Pair[];
  attacker: number;
  defender: number;
  /** Null once the game is over. */
  to_move: number | null;
  taking: boolean;
  /** Whether a trump has been shown to transfer in this bout. */
  trump_shown: boolean;
  /** The seats that have gone out, in that order. */
  out: number[];
  hand: string[];
  trump: string;
  /** The last seat's card that names trumps, if the deal left no deck. */
  shown: string | null;
  hand_sizes: number[];
  /** By seat: cards that everyone has seen in that hand. */
  known: string[][];
  limit: number;
  rules: Rules;
  legal_moves: string[];
  history: string[];
  /** The seat that made each move of history. */
  movers: number[];
  outcome: Outcome | null;
  /** By card, for each that is in no legal move. */
  refusals: Record<string, Refusal>;
  /** By move, for take, done and each one-card move that is not legal. */
  move_refusals: Record<string, Refusal>;
  seat: number;
}
