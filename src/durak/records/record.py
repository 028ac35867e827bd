"""How a record is written."""

from collections.abc import Iterator, Sequence

from ..rules import (
    DONE,
    DurakError,
    Outcome,
    Referee,
    format_cards,
    format_position,
    play,
    start_from_deal,
)
from .house_rules import write_rules
from .names import write_names

VERSIONS = (1, 2, 3)
LEAD_NOTES = {"lowest_trump": " (lowest trump)", "lowest_card": " (lowest card)"}


def write_record(game: Referee, players: Sequence[str]) -> str:
    """An unknown player's name is empty."""
    if len(players) != game.rules.seats:
        message = f"A record needs a name for each of {game.rules.seats} seats, not {len(players)}."
        raise DurakError("bad_players", message)
    if game.start.state.table:
        message = "This game began in mid-bout, and a record can only begin between bouts."
        raise DurakError("began_in_bout", message)
    return "".join(f"{line}\n" for line in _lines(game, players))


def write_result(outcome: Outcome | None) -> str:
    if outcome and (count := outcome.epaulettes):
        return f"{bare_result(outcome)}, with {count} epaulette{'s' * (count > 1)}"
    return bare_result(outcome)


def bare_result(outcome: Outcome | None) -> str:
    """Without its epaulettes."""
    if outcome is None:
        return "unfinished"
    if not outcome.fools:
        return "draw"
    *partners, last = map(str, outcome.fools)
    who = f"seats {', '.join(partners)} and {last}" if partners else f"seat {last}"
    if outcome.reason == "resignation":
        return f"{who} resigned"
    return f"{who} {'are the fools' if partners else 'is the fool'}"


def _lines(game: Referee, players: Sequence[str]) -> Iterator[str]:
    first, deal, lead = game.start
    yield f"Durak record {VERSIONS[-1]}"
    yield f"Rules: {write_rules(game.rules)}"
    if any(players):
        yield f"Players: {write_names(players)}"
    if deal:
        yield f"Deal: {format_cards(deal)}"
        # A deal that was made up to fit a view may not bear out the reason that the seat was given.
        due = start_from_deal(deal, game.rules)
        fits = lead != "chosen" and due.state.attacker == first.attacker
        yield f"Leader: seat {first.attacker}{LEAD_NOTES[due.lead] if fits else ''}"
    else:
        yield f"Position: {format_position(first)}"
    for number, bout in enumerate(bouts_of(game), start=1):
        yield f"{number}. {' '.join(bout)}"
    yield f"Result: {write_result(game.outcome)}"


def bouts_of(game: Referee) -> Iterator[list[str]]:
    """Each bout's moves as they are written: at a larger table, each after its seat."""
    state, bout = game.start.state, []
    larger = game.rules.seats > 2
    for seat, move in zip(game.movers, game.history, strict=True):
        bout.append(f"{seat}:{move}" if larger else str(move))
        # Head to head every done ends a bout. At a larger table, only playing it tells.
        if larger:
            state, _ = play(state, move)
        if move == DONE and not state.table:
            yield bout
            bout = []
    if bout:
        yield bout
