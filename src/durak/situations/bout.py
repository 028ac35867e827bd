"""The bout in play: who is out, who attacks, whose turn it is, and whether its table can be."""

from collections.abc import Iterable

from ..rules import (
    Rank,
    Rules,
    State,
    Table,
    beats,
    clockwise,
    open_attacks,
    table_cards,
    who_may_add,
)
from ..rules.outcome import teams_left
from ..rules.refusals import refuse_any_transfer
from ..rules.seats import Seats, opponents
from .errors import impossible
from .fields import read_seat
from .placing import Named


def find_chair(named: Named, attacker: int | None, taking: bool, out: Seats | None) -> int:
    """Unless told, seat 0 defends against an open attack, and otherwise attacks."""
    if attacker is not None:
        return read_seat(attacker, named.rules, "attacker")
    if taking or not open_attacks(named.table):
        return 0
    before = clockwise(0, named.rules)[:0:-1]
    if named.rules.teams or (named.deck_size and not out):
        return before[0]
    playing = (s for s in before if (named.hand_sizes[s] if out is None else s not in out))
    return next(playing, before[0])


def find_out(named: Named, chair: int, out: Iterable[int] | None) -> Seats:
    """In mid-bout an empty hand may be out, or may just have laid its last card."""
    rules = named.rules
    empty = {seat for seat, size in enumerate(named.hand_sizes) if not size}
    gone = {read_seat(seat, rules, "out") for seat in out or ()}
    if holding := gone - empty:
        raise impossible("out_with_cards", "hand_sizes", seat=min(holding))
    if not named.table:
        if named.deck_size and (waiting := empty - gone):
            raise impossible("hand_not_refilled", _field_of(min(waiting)), seat=min(waiting))
        gone = empty
    elif out is None and not named.deck_size:
        gone = empty - {chair}
        if len(teams_left(rules, tuple(gone))) < 2:
            gone -= {(chair + 1) % rules.seats}
    if len(teams_left(rules, tuple(gone))) < 2:
        raise impossible("nobody_to_play", _field_of(min(gone)), seat=min(gone))
    if chair in gone and not rules.teams:
        raise impossible("attacker_out", "attacker", seat=chair)
    return tuple(sorted(gone))


def face_defender(
    rules: Rules, chair: int, out: Seats, attacker: int | None, defender: int | None
) -> int:
    """The chair that attacks this defender. One whose partner is out plays that chair too."""
    if defender is None:
        return chair
    read_seat(defender, rules, "defender")
    for each in clockwise(chair, rules):
        attacks, defends = opponents(each, rules, out)
        in_turn = rules.teams or each not in out
        if in_turn and defends == defender and attacker in (None, each, attacks):
            return each
    raise impossible("cannot_defend", "defender", seat=defender)


def _field_of(seat: int) -> str:
    return "hand_sizes" if seat else "hand"


def check_table(state: State) -> None:
    table = state.table
    for attack, defence in table:
        if defence and not beats(defence, attack, state.trump):
            raise impossible("does_not_beat", "table", card=defence, attack=attack)
    if len(table) > state.limit:
        raise impossible("too_many_attacks", "table", count=len(table), limit=state.limit)
    if state.taking and not open_attacks(table):
        raise impossible("nothing_to_take", "taking")
    # The pairs may be listed in any order, so any of them may be the lead.
    reached = max((_ranks_after(pair.attack.rank, table) for pair in table), key=len, default=())
    for attack, _ in table:
        if attack.rank not in reached:
            raise impossible("stray_attack", "table", card=attack)


def check_shown(state: State) -> None:
    """A trump that was shown is known in a hand, unless it has been laid since."""
    if not state.trump_shown:
        return
    ranks = {pair.attack.rank for pair in state.table}
    in_sight = table_cards(state.table) + sum(state.known, ())
    found = any(card.suit is state.trump and card.rank in ranks for card in in_sight)
    if not (found and state.rules.show_trump) or refuse_any_transfer(state):
        raise impossible("situation_shown", "trump_shown")


def _ranks_after(lead: Rank, table: Table) -> set[Rank]:
    """The ranks of the attacks that a bout led with this rank can have come to."""
    ranks = {lead}
    for _ in table:
        ranks |= {defence.rank for attack, defence in table if defence and attack.rank in ranks}
    return ranks & {attack.rank for attack, _ in table}


def find_turn(state: State, to_move: int | None) -> int:
    """Of the seats that may be being asked to add, seat 0 unless told."""
    if not state.table:
        possible: Seats = (state.attacker,)
    elif open_attacks(state.table) and not state.taking:
        possible = (state.defender,)
    else:
        possible = tuple(seat for seat in who_may_add(state) if _may_be_asked(state, seat))
    if to_move is None:
        return 0 if 0 in possible else possible[0]
    if read_seat(to_move, state.rules, "to_move") not in possible:
        raise impossible("cannot_be_to_move", "to_move", seat=to_move)
    return to_move


def _may_be_asked(state: State, seat: int) -> bool:
    # A seat that adds to a Take keeps the turn, even with its last card or the bout's.
    if state.taking or seat == state.attacker:
        return seat not in state.out
    return bool(state.hands[seat]) and len(state.table) < state.limit


def find_leader(state: State, leader: int | None) -> int:
    """Only a transfer leaves the attack with another seat than the one that led."""
    if leader is None or read_seat(leader, state.rules, "leader") == state.attacker:
        return state.attacker
    transferred = state.trump_shown or (state.rules.transfer and len(state.table) > 1)
    if not transferred or leader in state.out:
        raise impossible("cannot_have_led", "leader", seat=leader)
    return leader
