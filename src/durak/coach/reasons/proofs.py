"""What goes differently after two moves of an endgame, as read from their proven lines."""

from collections.abc import Iterator

from ...engine import Evaluation
from ...rules import (
    TAKE,
    Attack,
    Card,
    Cards,
    Defend,
    State,
    View,
    beats,
    fitting_state,
    open_attacks,
    table_cards,
    team,
    without,
)
from ..counter import is_open
from .bouts import Step, first_bout, steps_of
from .facts import Fact, fact


def lines_tell(view: View, better: Evaluation, other: Evaluation) -> bool:
    """Whether both lines are proofs, played to the result with cards that the seat can place."""

    def is_whole(entry: Evaluation) -> bool:
        end = steps_of(fitting_state(view), entry.line)[-1].after
        return end.outcome is not None or set(team(view.seat, view.rules)) <= set(end.out)

    proven = better.proven and other.proven and better.score > other.score
    return proven and is_open(view) and is_whole(better) and is_whole(other)


def line_facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """Only where `lines_tell`."""
    seat, state = view.seat, fitting_state(view)
    good, bad = steps_of(state, better.line), steps_of(state, other.line)
    good_bout, bad_bout = first_bout(good), first_bout(bad)
    good_end, bad_end = good_bout[-1], bad_bout[-1]

    if card := _let_in(good_end.before, bad_bout):
        yield fact("line_throw_in", 0.85, card=card)
    side = team(seat, view.rules)
    beaten_off = bad_end.before.defender not in side and not bad_end.before.taking
    theirs = [step for step in good_bout if step.before.turn not in side]
    if beaten_off and (card := _forced_take(theirs)):
        yield fact("line_they_take", 0.8, card=card)
    spent = without(other.move.cards, bad_end.after.hands[seat])
    # A card that is still in the seat's own hand would be a baffling thing to have to beat.
    if (defence := _use_of(spent, seat, good)) and defence.attack not in view.hand:
        yield fact("line_keeps", 0.78, card=defence.card, attack=defence.attack)
    if card := _drawn_out(view, good_bout, bad_end.after):
        yield fact("line_draws_out", 0.75, card=card)
    left = () if other.score else bad[-1].after.hands[seat]
    if shed := set(left) & set(view.hand) - {*good_end.after.hands[seat], *other.move.cards}:
        now = shed.intersection(better.move.cards)
        yield fact("line_now" if now else "line_sheds", 0.6, card=min(now or shed))
    never_takes = not any(step.move == TAKE and step.before.turn == seat for step in good)
    if never_takes and (card := _forced_take([s for s in bad if s.before.turn == seat])):
        yield fact("line_you_take", 0.55, card=card)
    if good_end.after.to_move == seat and bad_end.after.to_move not in (seat, None):
        yield fact("line_lead", 0.5)


def result_fact(view: View, other: Evaluation) -> Fact:
    """How the worse of two proven moves ends."""
    if other.score:
        return fact("line_draw")
    end = steps_of(fitting_state(view), other.line)[-1].after
    left = list(end.hands[view.seat])
    return fact("line_left", cards=left) if left else fact("line_partner_left")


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
    later = len(first_bout(line))
    for number, (before, move, _) in enumerate(line):
        if before.turn == seat:
            if number >= later and isinstance(move, Defend) and move.card in cards:
                return move
            cards = without(cards, move.cards)
    return None


def _drawn_out(view: View, bout: list[Step], otherwise: State) -> Card | None:
    """The highest trump of an opponent's that this bout discards, and the other leaves them."""
    side = team(view.seat, view.rules)
    held = (hand for seat, hand in enumerate(otherwise.hands) if seat not in side)
    kept = set(bout[-1].after.discard).intersection(set().union(*held)).difference(view.hand)
    return max((card for card in kept if card.suit is view.trump), default=None)


def _forced_take(steps: list[Step]) -> Card | None:
    """An attack that was taken because nothing in the hand could beat it."""
    for state, move, _ in steps:
        for attack in open_attacks(state.table) if move == TAKE else ():
            if not any(beats(card, attack, state.trump) for card in state.hands[state.turn]):
                return attack
    return None
