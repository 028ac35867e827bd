/** One person's stay in a room: the stream, the table that shows it, and what they ask of it. */

import { openStream } from "../connection/room-stream.js";
import { shareStreams } from "../connection/room-tabs.js";
import { askUntilAnswered, isClosed, troubleNotice } from "../connection/rooms.js";
import { byId, sleep } from "../dom.js";
import { placeTable } from "../home/main-table.js";
import { outcomeOf } from "../store/games.js";
import { getSeat } from "../store/rooms.js";
import { sound } from "../table/sound.js";
import { toast } from "../ui/dialog.js";
import { problemText } from "../ui/failure.js";
import { createAhead } from "./ahead.js";
import { createFollower } from "./follow.js";
import { keepUpWith } from "./history.js";
import { tellNotices } from "./notices.js";
import { facesInGame, namesInGame, passDelay } from "./people.js";
import { holdSeat } from "./seat.js";
import { waitingWords } from "./waiting.js";

/** @import { Access } from "../connection/rooms.js" */
/** @import { RoomState } from "../connection/types.js" */
/** @import { Connection, Owner } from "../table/types.js" */
/** @import { RoomTurn } from "./follow.js" */

/** The room has moved on since the request was made, as the stream is about to show. */
const OVERTAKEN = [
  "stale_move",
  "not_your_turn",
  "room_started",
  "not_awaited",
  "no_such_player",
  "game_not_over",
  "game_over",
];
const FOR_EVER_MS = 2 ** 31 - 1;

/** It is there before there is a seat, since screens expect the page to have a table. */
export function createVisit() {
  /** @type {Access} */
  let access = { room: "" };
  /** @type {ReturnType<typeof openStream> | undefined} */
  let stream;
  /** @type {ReturnType<typeof shareStreams> | undefined} */
  let tabs;
  /** @type {ReturnType<typeof createFollower> | undefined} */
  let follower;
  /** @type {ReturnType<typeof troubleNotice> | null} */
  let trouble = null;
  /** The rooms' clock less this page's, in seconds. @type {number | null} */
  let offset = null;
  /** @type {(error: unknown) => void} */
  let onClosed = () => {};
  let answering = Promise.resolve();

  /** @type {(route: string, body: object, signal?: AbortSignal) => Promise<void>} */
  async function request(route, body, signal) {
    tabs?.claim();
    try {
      stream?.expect((await askUntilAnswered(access, route, { body, signal })).update);
    } catch (error) {
      if (!OVERTAKEN.includes(Object(error).code)) throw error;
      stream?.expect((visit.room?.update ?? 0) + 1);
    }
  }

  /** @param {unknown} error */
  function failed(error) {
    if (isClosed(error)) close(error);
    else toast(problemText(error));
  }

  /** @param {unknown} [error] */
  function close(error) {
    stream?.stop();
    tabs?.stop();
    follower?.stop();
    trouble?.close();
    trouble = null;
    visit.room = null;
    visit.lostFor = error ? Object(error).code : "";
    table.clear({ phase: "idle" });
    if (error) onClosed(error);
  }

  /** Another tab may be further on, and its place is the one to keep. @param {boolean} [anyway] */
  function save(anyway = false) {
    const update = visit.room?.update;
    if (!update || (!anyway && update < (getSeat(access.room)?.update ?? 0))) return;
    holdSeat(access.room, { key: access.key, update, game: follower?.progress() });
  }

  /** @type {Connection<RoomTurn>} */
  const connection = {
    async move({ game }, move, signal) {
      await request("moves", { move, ply: game.ply, game: game.id }, signal);
      // The answer is the stream's to give, and it ends this wait.
      await sleep(FOR_EVER_MS, signal);
      return null;
    },
  };
  /** @type {(last: RoomTurn, answer: import("./ahead.js").Answer) => Promise<void>} */
  function sendAnswer({ game }, answer) {
    // Each replaces the last, so none may overtake another.
    const sent = answering.then(() => request("answers", { ...answer, game: game.id }));
    answering = sent.catch(() => {});
    return sent;
  }
  /** @type {Owner<RoomTurn>} */
  const owner = {
    failed,
    keep: () => save(),
    ended: ({ reply }) =>
      reply.events.length > 0 && visit.room?.seat !== null && sound(outcomeOf(reply.view)),
    ahead: (flow) => createAhead(flow, sendAnswer),
    passDelay: ({ reply }) => passDelay(reply.view),
    waiting: (options) => (visit.room ? waitingWords(visit.room, table.state, options) : ""),
  };
  /** @type {() => string[] | null} */
  const names = () => (visit.room ? namesInGame(visit.room) : null);
  /** @type {() => (string | null)[] | undefined} */
  const faces = () => (visit.room ? facesInGame(visit.room) : undefined);
  const table = placeTable(connection, owner, { names, faces, heirs: [byId("again")] });

  const visit = {
    table,
    /** As of the update that is being shown. */
    room: /** @type {RoomState | null} */ (null),
    /** The code of the refusal that ended the stay, if one did. */
    lostFor: "",
    /** How often the stream has come back after a drop. */
    reconnections: 0,
    access: () => access,
    /** The reading of the rooms' clock, or null while the stream is down. */
    now: () => (offset === null ? null : offset + performance.now() / 1000),
    /** Tells the player if it is refused. @type {(route: string, body?: object) => Promise<void>} */
    send: (route, body = {}) => request(route, body).catch(failed),
    close,

    /**
     * @param {Required<Access>} opened
     * @param {RoomState} room As it stands.
     * @param {(error: unknown) => void} closed Told when the seat is no more.
     */
    begin(opened, room, closed) {
      [access, onClosed, visit.lostFor] = [opened, closed, ""];
      const { update: shown, game: progress } = getSeat(access.room) ?? {};
      const start = { latest: room.update, shown, progress };
      follower = createFollower(table, start, {
        hidden: () => document.hidden,
        begin(update, live) {
          visit.room = update;
          if (live) tellNotices(update, table.felt);
          table.update(update.view ? {} : { phase: "idle" });
        },
        end(update) {
          if (!visit.room) return;
          save(!update.continues);
          keepUpWith(access, update);
        },
      });
      tabs = shareStreams(access.room, {
        changed: () => stream?.reopen(),
        news: (update) => stream?.hear(update),
      });
      stream = openStream(access, Math.min(shown ?? Infinity, room.update) - 1, {
        lasting: tabs.streams,
        update(update) {
          tabs?.tell(update.update);
          follower?.push(update);
        },
        closed: close,
        opened(time) {
          const wasDown = offset === null;
          offset = time - performance.now() / 1000;
          if (!wasDown) return;
          if (trouble) visit.reconnections++;
          trouble?.close();
          trouble = null;
          table.update();
        },
        dropped(error) {
          offset = null;
          trouble ??= troubleNotice();
          trouble.explain(error);
        },
      });
    },
  };

  // A phone that has slept holds a stream that will never speak again, and a clock that is wrong.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    tabs?.claim();
    stream?.reopen();
  });
  addEventListener("online", () => stream?.reopen());
  return visit;
}

/** @typedef {ReturnType<typeof createVisit>} Visit */
