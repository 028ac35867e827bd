"""What a record holds, and how it is written."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from ..rules import DONE, Move, Outcome, Referee, Rules, format_cards, format_position
from .names import write_names

VERSION = 1
LEAD_NOTES = {"lowest_trump": " (lowest trump)", "lowest_card": " (lowest card)"}


def write_record(game: Referee, players: Sequence[str]) -> str:
    """An unknown player's name is empty."""
    return "".join(f"{line}\n" for line in _lines(game, players))


def write_rules(rules: Rules) -> str:
    return ", ".join(name for name, on in asdict(rules).items() if on) or "standard"


def write_result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "unfinished"
    if outcome.fool is None:
        return "draw"
    return f"seat {outcome.fool} {'resigned' if outcome.reason == 'resignation' else 'is the fool'}"


def _lines(game: Referee, players: Sequence[str]) -> Iterator[str]:
    first, deal, lead = game.start
    yield f"Durak record {VERSION}"
    yield f"Rules: {write_rules(first.rules)}"
    if any(players):
        yield f"Players: {write_names(players)}"
    if deal:
        yield f"Deal: {format_cards(deal)}"
        yield f"Leader: seat {first.attacker}{LEAD_NOTES.get(lead, '')}"
    else:
        yield f"Position: {format_position(first)}"
    for number, bout in enumerate(_bouts(game.history), start=1):
        yield f"{number}. {' '.join(map(str, bout))}"
    yield f"Result: {write_result(game.outcome)}"


def _bouts(moves: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    begun = 0
    for played, move in enumerate(moves, start=1):
        if move == DONE or played == len(moves):
            yield moves[begun:played]
            begun = played
