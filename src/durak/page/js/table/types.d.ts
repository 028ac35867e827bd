/** What the parts of a table share. */

import type { Scene } from "../board/scene.js";
import type { Asking, GameEvent } from "../connection/types.js";
import type { EarlyTap, Refusal, Selection, Turn } from "./input.js";
import type { Session, Update } from "./session.js";

/**
 * The other end of a table. Each call is given the reply that it answers, so a connection keeps
 * no state and a saved game needs nothing else. A call lasts until the player is wanted again.
 */
export interface Connection<R extends Update> {
  /** Null if no play follows the move: the table then waits, showing it. */
  move(last: R, move: string, signal: AbortSignal): Promise<R | null>;
  undo?: (last: R, signal: AbortSignal) => Promise<R>;
  resign?: (last: R, signal: AbortSignal) => Promise<R>;
}

/** Whoever set the table up. */
export interface Owner<R extends Update> {
  /** A request failed for good, and the table is back where it was. */
  failed(error: unknown): void;
  /** The session has changed. */
  keep?(session: Session<R>): void;
  /** Follows the game if it has moved on elsewhere, and says whether it had. */
  catchUp?(): boolean;
  /** The end of the game has been shown. */
  ended?(session: Session<R>): void;
  /** The table has been drawn again. */
  drawn?(): void;
  /** The player has made a move that was the only one. */
  forced?(move: string): void;
  /** Whether a Done that is the only move presses itself. */
  finishesBouts?(): boolean;
  /** Given in a room, where the page makes every forced pass: how many milliseconds it waits. */
  passDelay?(session: Session<R>): number;
  /** What to say while it is another person's move. */
  waiting?: Words;
  /** Given in a room, where the player may answer before their turn. */
  ahead?(flow: FlowParts<R>): Ahead<R>;
}

/** The player's answer to a round of asking, while the turn is another's. */
export interface Ahead<R extends Update> {
  /** What the player may do while the table rests, unless it is simply their move. */
  turn(): Turn | null;
  /**
   * Rests the table and sends the answer so far. If `failed`, nothing passes by itself.
   * False if there is nothing to answer ahead, and the table has yet to rest.
   */
  rest(session: Session<R>, signal: AbortSignal, failed: boolean): boolean;
  /** Raises a card, takes it back, or passes. */
  play(text: string): void;
  /** Takes the whole answer back, and says whether the player is answering ahead at all. */
  takeBack(): boolean;
  /** An event is about to be shown. */
  note(event: GameEvent): void;
  /** Starts from what the room holds, as after a reload, and has any other raised card dropped. */
  restart(held: Asking | null | undefined, dropOthers: () => void): void;
}

/** What answering ahead needs of the flow. */
export interface FlowParts<R extends Update> {
  state: State<R>;
  stage: Stage;
  owner: Owner<R>;
  update(changes: Partial<State<R>>): void;
  /** Lets the table rest again with these changes, without turning busy in between. */
  resettle(changes: Partial<State<R>>, failed?: boolean): void;
  leaveUnplayed(cards: string[], why: Refusal): void;
  passSoon(ms: number, signal: AbortSignal): unknown;
}

/** Leads the player through a prepared game. */
export interface Guide {
  /** The one move that is allowed now, which is marked. */
  only(session: Session): string | undefined;
  /** Stands in for the usual prompt. */
  prompt(session: Session): string;
  /** What there is to learn from this move. */
  lesson(session: Session): { name: string; words: Node };
}

/** Words are made when they are drawn, so that they follow a change of language. */
export type Words = (options?: { withLead: boolean }) => string | Node;

export interface State<R extends Update = Update> {
  phase: "idle" | "busy" | "waiting" | "your-move" | "over";
  session: Session<R> | null;
  guide: Guide | null;
  /** What is drawn, which trails the session while events are shown. */
  scene: Scene;
  /** How many moves have been shown. */
  ply: number;
  /** Replaces the usual prompt. */
  message: Words | null;
  selection: Selection;
  /** Rings on cards, by card. */
  highlights: Record<string, string>;
  /** What a card tapped before the player's turn would be for. */
  following: "attack" | "defend" | null;
  early: EarlyTap[];
  /** Whether the player has passed before their turn. */
  passing: boolean;
  /** Cards tapped early that were not played, and why the last was not. It shows until a tap. */
  unplayed: { cards: string[]; why: Refusal } | null;
}

/** What the flow of a game asks of the table that shows it. */
export interface Stage {
  draw(): void;
  /** Draws, announces and sounds an event that the state now includes. If `silent`, only announces. */
  report(event: GameEvent, silent?: boolean): void;
  /** Tells the player that it is their move. */
  invite(): void;
  /** Announces and sounds that the state has a new unplayed card. */
  reportUnplayed(): void;
  /** Milliseconds until the cards in the air are down. */
  untilLanded(): number;
  echoes: { arm(): void; left(): number };
}
