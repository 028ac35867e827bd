"""The figures of docs/reasons.md: the reasons of fresh games, each checked by the recount."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from types import SimpleNamespace
from typing import Annotated, Any, NamedTuple

import typer

from durak import Game, Rules, View, hint, player
from durak.coach import Reason, judge
from durak.coach.grading.search import Search
from durak.game import choices
from durak.situations import write_situation
from tests.coach.recount import is_true

# So many of a game's decisions are looked at, so that no one game fills the sample.
DECISIONS = 8


class Told(NamedTuple):
    source: str
    seed: int
    view: View
    reason: Reason
    better: Any
    other: Any


def main(
    reasons: int = 100,
    first_seed: int = 2600,
    seats: int = 2,
    teams: bool = False,
    transfer: bool = False,
    most_in_deck: int = 52,
    show: Annotated[bool, typer.Option(help="Print every reason, not only those refused.")] = False,
) -> None:
    """Beginner plays Club from seat 0. Its errors' reasons are taken, and a hint's in each game."""
    rules = Rules(seats=seats, teams=teams, transfer=transfer)
    told = _told(rules, first_seed, most_in_deck)
    confirmed, codes = 0, Counter[str]()
    for source, seed, view, reason, better, other in islice(told, reasons):
        holds = is_true(view, reason, better, other)
        confirmed += holds
        codes[reason.code] += 1
        if show or not holds:
            verdict = "" if holds else ", REFUSED"
            typer.echo(f"{source} {seed} {view.ply}: {better.move} over {other.move}{verdict}")
            typer.echo(f"  {'; '.join(write_situation(view).splitlines())}\n  {reason}")
    typer.echo(f"Confirmed: {confirmed} of {reasons}\n{dict(codes.most_common())}")


def _told(rules: Rules, first_seed: int, most_in_deck: int) -> Iterator[Told]:
    for seed in count(first_seed):
        game, players = Game.new(seed, rules), [player(each, seed) for each in ("beginner", "club")]
        while (seat := game.to_move) is not None:
            game.play(players[seat > 0].choose(game.view(seat)))
        moments = [each for each in choices(game, 0) if each[0].deck_size <= most_in_deck]
        moments = random.Random(seed).sample(moments, min(DECISIONS, len(moments)))
        for view, move in moments:
            if (error := judge(view, move)).grade:
                assert error.reason, f"No reason at ply {view.ply} of seed {seed}."
                better = SimpleNamespace(move=error.best, line=error.best_line)
                yield Told("error", seed, view, error.reason, better, error)
        for view, _ in moments[:1]:
            if (advice := hint(view)).reason and advice.instead:
                # Club's move is searched as a review would search it, and any other only once.
                natural = advice.instead == players[1].choose(view)
                entries = [judge(view, advice.instead)] if natural else Search(view).entries
                [other] = (entry for entry in entries if entry.move == advice.instead)
                yield Told("hint", seed, view, advice.reason, advice, other)


if __name__ == "__main__":
    typer.run(main)
