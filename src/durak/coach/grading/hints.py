"""The move to make from what the player can know, and why not the one that a person would."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...players.club import cheapest_cover
from ...rules import TAKE, Defend, Move, View
from ..reasons.explain import LAST_RESORTS, explain
from ..reasons.sentences import Reason, word_reason
from ..reasons.spending import is_high, spent, trumps, worth
from ..result import Result
from .search import Gap, Search

# If so many rivals show no idea, the rest are too far-fetched to compare with.
MOST_RIVALS = 3
PROVEN = {1.0: "proven_escape", 0.5: "proven_draw", 0.0: "proven_loss"}


@dataclass(frozen=True)
class Hint(Result):
    """`error` is one standard error of `score`. The `line` starts with the move.

    `instead` is the move that the reason compares with, and `as_good` are about equal to this one.
    """

    move: Move
    score: float
    error: float
    proven: bool
    reason: Reason | None
    line: tuple[Move, ...]
    instead: Move | None
    as_good: tuple[Move, ...]


def hint(view: View) -> Hint:
    """The move to make. Raises unless the seat is to move."""
    search = Search(view)
    best, gaps = search.best, [search.first_gap(entry) for entry in search.entries[1:]]
    reason = why_best(search, gaps)
    instead = next((m for m in view.legal_moves if str(m) == reason.params.get("other")), None)
    equals = tuple(gap.other.move for gap in gaps if _is_as_good(search, gap))
    return Hint(best.move, best.score, best.error, best.proven, reason, best.line, instead, equals)


def why_best(search: Search, gaps: Sequence[Gap]) -> Reason:
    """Why not Club's move or, if that is the best, why not the nearest move that is worse."""
    if not gaps:
        return word_reason("only_move", {})
    found = []
    for reason in _answers(search, gaps):
        if reason.code not in LAST_RESORTS or reason.params["other"] == str(search.natural):
            return reason
        found.append(reason)
    if search.best.proven:
        return found[0] if found else word_reason(PROVEN[search.best.score], {})
    equal = all(gap.is_about_equal for gap in gaps)
    return found[0] if found else word_reason("all_equal" if equal else "too_close", {})


def _answers(search: Search, gaps: Sequence[Gap]) -> Iterator[Reason]:
    """What a player may want to know, the likeliest first."""
    view, best = search.view, search.best
    for gap in gaps:
        if gap.other.move == search.natural and (gap.loss or not best.proven):
            # This is the reason that a review of Club's move would give.
            settled = search.settled_gap(search.natural)
            told = settled if settled.loss else gap
            yield explain(view, told.best, told.other)
    only_defences = all(isinstance(gap.other.move, Defend) for gap in gaps)
    if best.move == TAKE and only_defences and not cheapest_cover(view):
        yield word_reason("take_cannot_cover", {})
    if search.passed_over:
        yield from _no_need(search, search.passed_over)
    worse = [gap for gap in gaps if gap.loss > gap.error and not gap.is_about_equal]
    # People think of single cards before sets.
    for gap in sorted(worse, key=lambda gap: len(gap.other.move.cards) > 1)[:MOST_RIVALS]:
        yield explain(view, gap.best, gap.other)
    if best.proven and best.score == 1 and best.move.cards == view.hand and not view.deck_size:
        yield word_reason("last_card", {})
    for gap in gaps:
        if _is_as_good(search, gap):
            yield from _no_need(search, gap.other.move)


def _is_as_good(search: Search, gap: Gap) -> bool:
    """Of moves that do not escape, the solver has chosen the best trap.

    The same turn in another order is no other choice, nor is a defence that is shown before taking.
    Club's move has had a longer search, and would be the hint if it were as good.
    """
    trapping = gap.best.proven and gap.best.score < 1
    laid, instead = (set(spent(search.view, each.line)) for each in (gap.best, gap.other))
    same = isinstance(gap.other.move, Defend) and instead in (laid, set())
    return gap.is_about_equal and not (trapping or same or gap.other.move == search.natural)


def _no_need(search: Search, other: Move) -> Iterator[Reason]:
    """Where a move that is no better to speak of parts with a high card or a trump."""
    view, best = search.view, search.best
    if not other.cards or best.proven:
        return
    card = max(other.cards, key=lambda each: worth(each, view))
    laid = [each for move in best.line for each in move.cards]
    dearer = all(worth(each, view) < worth(card, view) for each in best.move.cards)
    saves_trump = trumps(view, other.cards) and not trumps(view, best.move.cards)
    if card not in laid and dearer and (saves_trump or is_high(card, view)):
        params = {"move": best.move, "other": other, "card": card}
        yield word_reason("no_need", {name: str(value) for name, value in params.items()})
