"""Playing against computers. The game arrives as a token, and leaves as a new one."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from .. import coach
from ..game import Game
from ..records import looks_like_record
from ..rules import STANDARD, DurakError, Rules
from . import messages, present, snapshot
from .computers import is_bot, play_computers
from .host import Host, Priority
from .leading import leader_after
from .solo import SoloGame, check_unfinished

# A token that needs more replayed than this is the host's to resume, as other costly work is.
QUICK_REPLAY = 100


async def deal(
    host: Host,
    level: str = "club",
    rules: Rules = STANDARD,
    *,
    leader: int | None = None,
    last_fool: int | None = None,
    names: Sequence[str] | None = None,
) -> messages.Reply:
    """A scored game, with the player in seat 0. The fool of the game before defends first."""
    if leader is None:
        leader = leader_after(last_fool, rules)
    game, level = Game.new(rules=rules, leader=leader), _opponent(host, level)
    return await open_table(host, _seated(game, level, 0, names, scored=True))


async def practise(
    host: Host,
    start: str,
    level: str = "club",
    rules: Rules = STANDARD,
    *,
    leader: int | None = None,
    names: Sequence[str] | None = None,
    ply: int | None = None,
    seat: int = 0,
) -> messages.Reply:
    """A game that is never scored, from a deal, a position, or the first moves of a record."""
    job = partial(_practice_game, start, _opponent(host, level), rules, leader, names, ply, seat)
    return await open_table(host, await host.replay(job, Priority.STUDY))


async def open_table(host: Host, solo: SoloGame) -> messages.Reply:
    """The first reply of a game. One that has moves already is not dealt again."""
    events = [] if solo.game.ply else present.opening_events(solo.game, solo.seat)
    return await _after_computers(host, solo, events)


async def move(host: Host, token: str, move: str) -> messages.Reply:
    solo = await _resume(host, token)
    return await _after_computers(host, solo, present.events(solo.play(move), solo.seat))


async def resign(host: Host, token: str) -> messages.Reply:
    solo = await _resume(host, token)
    return _reply(host, solo, present.events(solo.game.resign(solo.seat), solo.seat))


async def undo(host: Host, token: str, *, to_choice: bool = False) -> messages.Reply:
    solo = await _resume(host, token)
    solo = await host.replay(partial(solo.undo, to_choice=to_choice), Priority.MOVE)
    return _reply(host, solo, [])


async def hint(host: Host, token: str) -> messages.Hint:
    solo = await _resume(host, token)
    check_unfinished(solo.game)
    job = partial(coach.hint, solo.game.view(solo.seat))
    found = await host.search(job, solo.game.rules, Priority.MOVE)
    solo.assisted = True
    return cast(messages.Hint, found.to_dict() | {"token": _seal(host, solo), "game": _info(solo)})


async def count(host: Host, token: str, ply: int | None = None) -> messages.CardCount:
    """What the player could remember, now or after `ply` moves."""
    solo = await _resume(host, token)
    game = solo.game
    if ply is not None and ply != game.ply:
        game = await host.replay(partial(game.at, ply), Priority.MOVE)
    return cast(messages.CardCount, coach.count_cards(game.view(solo.seat)).to_dict())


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


async def _resume(host: Host, token: str) -> SoloGame:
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
        "token": _seal(host, solo),
        "view": present.view(solo.game, solo.seat),
        "events": events,
        "game": _info(solo),
        "ending": _ending(solo) if solo.game.outcome else None,
    }


def _seal(host: Host, solo: SoloGame) -> str:
    return host.seal(snapshot.dump(solo))


def _info(solo: SoloGame) -> messages.GameInfo:
    return {
        "id": solo.id,
        "level": solo.level,
        "scored": solo.scored,
        "assisted": solo.assisted,
        "commitment": solo.commitment,
        "can_undo": solo.has_chosen and solo.game.outcome is None,
    }


def _ending(solo: SoloGame) -> messages.Ending:
    return {
        "hands": [present.notation(hand) for hand in solo.game.state.hands],
        "record": solo.game.to_record(players=solo.players),
        "deal": present.deal(solo.game) if solo.salt else None,
        "salt": solo.salt,
    }
