"""Playing against computers. The game arrives as a token, and leaves as a new one."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from ..game import Game
from ..records import looks_like_record
from ..rules import STANDARD, DurakError, Rules
from . import messages, present, snapshot
from .computers import is_bot, play_computers
from .fields import MoveText, Name, Ply, Seat, Token
from .host import Host, Priority
from .leading import leader_after
from .requests import wrong_request
from .solo import SoloGame

# A token that needs more replayed than this is the host's to resume, as other costly work is.
QUICK_REPLAY = 100


async def new_game(
    host: Host,
    /,
    level: Annotated[
        Literal[messages.Level, "bot"], "`bot` is the one that the server was started with."
    ] = "club",
    rules: Annotated[Rules, "A record brings its own."] = STANDARD,
    *,
    leader: Annotated[
        Seat | None, "Who attacks first in a deal, in place of the lowest trump."
    ] = None,
    last_fool: Annotated[Seat | None, "The fool of the game before, who defends first."] = None,
    start: Annotated[
        str | None, "A deal, a position or a record, for a practice game that is never scored."
    ] = None,
    ply: Annotated[Ply | None, "Keep only so many of a record's moves."] = None,
    seat: Annotated[Seat, "The player's seat in a practice game."] = 0,
    names: Annotated[list[Name] | None, "One for each seat, for the record."] = None,
) -> messages.Reply:
    """Deals a game, or starts a practice game. The computers move until it is the player's turn."""
    if start is None and (seat or ply is not None):
        raise wrong_request("is wrong: seat and ply need a start")
    if last_fool is not None and (start is not None or leader is not None):
        raise wrong_request("is wrong: last_fool goes with neither start nor leader")
    opponent = _opponent(host, level)
    if start is None:
        first = leader_after(last_fool, rules) if leader is None else leader
        solo = _seated(Game.new(rules=rules, leader=first), opponent, 0, names, scored=True)
    else:
        job = partial(_practice_game, start, opponent, rules, leader, names, ply, seat)
        solo = await host.replay(job, Priority.STUDY)
    return await first_reply(host, solo)


async def first_reply(host: Host, solo: SoloGame) -> messages.Reply:
    """A game that has moves already is not dealt again."""
    events = [] if solo.game.ply else present.opening_events(solo.game, solo.seat)
    return await _after_computers(host, solo, events)


async def move(host: Host, /, token: Token, move: MoveText) -> messages.Reply:
    """Makes a move, and then the computers' replies. Sending it again gives the same events."""
    solo = await resume(host, token)
    return await _after_computers(host, solo, present.events(solo.play(move), solo.seat))


async def resign(host: Host, /, token: Token) -> messages.Reply:
    """Ends the game with the player the fool."""
    solo = await resume(host, token)
    return _reply(host, solo, present.events(solo.game.resign(solo.seat), solo.seat))


async def undo(
    host: Host,
    /,
    token: Token,
    *,
    to_choice: Annotated[bool, "Go back to the last move that had an alternative."] = False,
) -> messages.Reply:
    """Returns to just before the player's last move, and marks the game as assisted."""
    solo = await resume(host, token)
    solo = await host.replay(partial(solo.undo, to_choice=to_choice), Priority.MOVE)
    return _reply(host, solo, [])


async def engine(host: Host, /) -> messages.Readiness:
    """Says whether the levels that search, and the coach, are ready for a head-to-head game."""
    return {"ready": host.engine_ready()}


def _opponent(host: Host, level: str) -> str:
    if level != "bot":
        return level
    if host.bot is None:
        raise DurakError("no_bot", "This server has no bot. Start it with --bot module:Class.")
    return host.bot


def _practice_game(
    start: str,
    level: str,
    rules: Rules,
    leader: int | None,
    names: Sequence[str] | None,
    ply: int | None,
    seat: int,
) -> SoloGame:
    if looks_like_record(start):
        game = Game.from_record(start)
    elif "|" in start:
        game = Game.from_position(start, rules)
    else:
        game = Game.from_deal(start, rules, leader=leader)
    return _seated(game if ply is None else game.at(ply), level, seat, names, scored=False)


def _seated(
    game: Game, level: str, seat: int, names: Sequence[str] | None, *, scored: bool
) -> SoloGame:
    if names is not None and len(names) != (seats := game.rules.seats):
        message = f"Give {seats} names, one for each seat, not {len(names)}."
        raise DurakError("bad_names", message, {"count": seats})
    return SoloGame.begin(game, level, seat=seat, scored=scored, names=names)


async def resume(host: Host, token: str) -> SoloGame:
    saved = snapshot.read(host.unseal(token))
    quick = saved.moves_to_replay <= QUICK_REPLAY
    solo = saved.resume() if quick else await host.replay(saved.resume, Priority.MOVE)
    if is_bot(solo.level) and solo.level != host.bot:
        message = f"This game is against {solo.level}, which the server no longer runs."
        raise DurakError("bot_gone", message, {"bot": solo.level})
    return solo


async def _after_computers(
    host: Host, solo: SoloGame, events: list[messages.GameEvent]
) -> messages.Reply:
    ask_bot = host.ask_bot if is_bot(solo.level) else None
    answers = await play_computers(host, solo.game, solo.computers, solo.seed, ask_bot)
    snapshot.check_length(solo.game)
    return _reply(host, solo, events + present.events(answers, solo.seat))


def _reply(host: Host, solo: SoloGame, events: list[messages.GameEvent]) -> messages.Reply:
    return {
        "token": seal(host, solo),
        "view": present.view(solo.game, solo.seat),
        "events": events,
        "game": game_info(solo),
        "ending": present.ending(solo.game, solo.players, solo.salt) if solo.game.outcome else None,
    }


def seal(host: Host, solo: SoloGame) -> str:
    return host.seal(snapshot.dump(solo))


def game_info(solo: SoloGame) -> messages.GameInfo:
    return {
        "id": solo.id,
        "level": solo.level,
        "scored": solo.scored,
        "assisted": solo.assisted,
        "commitment": solo.commitment,
        "daily": solo.daily,
        "can_undo": solo.has_chosen and solo.game.outcome is None,
    }
