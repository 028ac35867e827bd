"""What goes differently after two moves of an endgame, as read from their proven lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine import Evaluation
from ...rules import (
    TAKE,
    Attack,
    Card,
    Cards,
    Defend,
    Move,
    State,
    View,
    beats,
    fitting_state,
    open_attacks,
    play,
    table_cards,
    without,
)
from .facts import Fact, fact


class Step(NamedTuple):
    before: State
    move: Move
    after: State


def line_facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """The most telling first. If the other move does worse, there is always one."""
    if better.score <= other.score:
        return
    seat, state = view.seat, fitting_state(view)
    good, bad = _steps(state, better.line), _steps(state, other.line)
    good_bout, bad_bout = _first_bout(good), _first_bout(bad)
    good_end, bad_end = good_bout[-1], bad_bout[-1]

    if card := _let_in(good_end.before, bad_bout):
        yield fact("line_throw_in", card=card)
    beaten_off = bad_end.before.defender != seat and not bad_end.before.taking
    if beaten_off and (card := _forced_take([s for s in good_bout if s.before.turn != seat])):
        yield fact("line_they_take", card=card)
    spent = without(other.move.cards, bad_end.after.hands[seat])
    if defence := _use_of(spent, seat, good):
        yield fact("line_keeps", card=defence.card, attack=defence.attack)
    if card := _drawn_out(view, good_bout, bad_end.after):
        yield fact("line_draws_out", card=card)
    left = () if other.score else bad[-1].after.hands[seat]
    if shed := set(left) & set(view.hand) - set(good_end.after.hands[seat]):
        yield fact("line_sheds", card=min(shed))
    never_takes = not any(step.move == TAKE and step.before.turn == seat for step in good)
    if never_takes and (card := _forced_take([s for s in bad if s.before.turn == seat])):
        yield fact("line_you_take", card=card)
    if good_end.after.to_move == seat and bad_end.after.to_move not in (seat, None):
        yield fact("line_lead")
    if other.score:
        yield fact("line_draw")
    else:
        yield fact("line_left", cards=Attack(left))


def _steps(state: State, line: Sequence[Move]) -> list[Step]:
    steps = []
    for move in line:
        steps.append(Step(state, move, after := play(state, move)[0]))
        state = after
    return steps


def _first_bout(steps: list[Step]) -> list[Step]:
    last = next((i for i, step in enumerate(steps) if not step.after.table), len(steps))
    return steps[: last + 1]


def _let_in(otherwise: State, bout: list[Step]) -> Card | None:
    """A card thrown in on a rank that the worse defence lays, and the better bout never shows."""
    worse = bout[0].move
    if not isinstance(worse, Defend) or otherwise.defender != bout[0].before.turn:
        return None
    if any(card.rank is worse.card.rank for card in table_cards(otherwise.table)):
        return None
    added = (step.move.cards[0] for step in bout if isinstance(step.move, Attack))
    return next((card for card in added if card.rank is worse.card.rank), None)


def _use_of(cards: Cards, seat: int, line: list[Step]) -> Defend | None:
    """The seat's first defence, after this bout, with one of the cards that it has kept so far."""
    later = len(_first_bout(line))
    for number, (before, move, _) in enumerate(line):
        if before.turn == seat:
            if number >= later and isinstance(move, Defend) and move.card in cards:
                return move
            cards = without(cards, move.cards)
    return None


def _drawn_out(view: View, bout: list[Step], otherwise: State) -> Card | None:
    """The highest trump of the opponent's that this bout discards, and the other leaves them."""
    opponent = view.defender if view.seat == view.attacker else view.attacker
    discarded = set(bout[0].before.hands[opponent]) & set(bout[-1].after.discard)
    kept = discarded.intersection(otherwise.hands[opponent])
    return max((card for card in kept if card.suit is view.trump), default=None)


def _forced_take(steps: list[Step]) -> Card | None:
    """An attack that was taken because nothing in the hand could beat it."""
    for state, move, _ in steps:
        for attack in open_attacks(state.table) if move == TAKE else ():
            if not any(beats(card, attack, state.trump) for card in state.hands[state.turn]):
                return attack
    return None
