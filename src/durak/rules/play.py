"""What a move does. A draw by repetition needs the game's past, so the referee judges that."""

from functools import cache

from .cards import Card, Cards
from .events import Discarded, Drew, Ended, Event, PickedUp, Played, WentOut
from .live import AnyState, LiveState
from .moves import Attack, Defend, Done, Move, Show, Take
from .options import HAND_SIZE, MAX_SEATS
from .outcome import Outcome, draw, loss, teams_left
from .refusals import refusal
from .seats import Seats, clockwise, next_chair, opponents, team
from .state import Pair, State, bout_limit, open_attacks, table_cards

# Pairs and `Played` events never change, so each is made once and shared by every game.
_pair = cache(Pair)
_played: list[dict[str, Played]] = [{} for _ in range(MAX_SEATS)]


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. Raises IllegalMoveError if it is refused."""
    if (refused := refusal(state, move)) is not None:
        raise refused.error(move)
    live = LiveState(state)
    events = make_move(live, move)
    return live.frozen(), events


def make_move(state: LiveState, move: Move) -> tuple[Event, ...]:
    """Change the state by a move that is known to be legal, and say what happened."""
    if (played := _played[state.turn].get(move.notation)) is None:
        played = _played[state.turn][move.notation] = Played(state.turn, move)
    if type(move) is Attack:
        _lay(state, move.cards)
        # A seat that adds to a Take keeps the turn.
        if not state.taking:
            state.turn = state.defender
    elif type(move) is Done:
        if (following := next_asked(state)) is None:
            return _end_bout(state, [played])
        state.turn = following
    elif type(move) is Defend:
        _beat(state, move.attack, move.card)
    elif type(move) is Take:
        state.taking, state.turn = True, state.attacker
    elif type(move) is Show:
        state.make_known(state.turn, move.revealed)
        state.trump_shown = True
        _pass_attack_on(state)
    else:
        _lay(state, move.cards)
        _pass_attack_on(state)
    return (played,)


def next_asked(state: AnyState) -> int | None:
    """Who is asked to add if the seat that is being asked says done. None: the bout ends."""
    if state.rules.seats == 2 or len(state.table) == state.limit:
        return None
    order = who_may_add(state)
    return next((seat for seat in order[order.index(state.asked) + 1 :] if state.hands[seat]), None)


def who_may_add(state: AnyState) -> Seats:
    """In the order of asking, whether or not they hold cards."""
    if state.rules.teams:
        allowed = set(team(state.attacker, state.rules))
    elif state.rules.neighbours_only:
        allowed = {state.attacker, state.next_defender}
    else:
        allowed = set(range(state.rules.seats)) - {state.defender}
    return tuple([seat for seat in clockwise(state.attacker, state.rules) if seat in allowed])


def _lay(state: LiveState, attacks: Cards) -> None:
    for card in attacks:
        state.give_up(card)
        state.table += (_pair(card),)


def _beat(state: LiveState, attack: Card, defence: Card) -> None:
    """The defender keeps the turn while another attack is open."""
    state.give_up(defence)
    pairs, state.table, state.turn = state.table, (), state.attacker
    for pair in pairs:
        if pair.attack == attack:
            pair = _pair(attack, defence)
        elif pair.defence is None:
            state.turn = state.defender
        state.table += (pair,)


def _pass_attack_on(state: LiveState) -> None:
    _attack_from(state, next_chair(state.chair, state.rules, state.out))
    state.turn = state.defender


def _attack_from(state: LiveState, chair: int) -> None:
    """This chair attacks the next, and the limit is counted afresh."""
    state.chair = chair
    state.attacker, state.defender = opponents(chair, state.rules, state.out)
    state.limit = bout_limit(state.rules, state.discard, state.hands[state.defender])


def _end_bout(state: LiveState, events: list[Event]) -> tuple[Event, ...]:
    cards = table_cards(state.table)
    if state.taking:
        state.receive(state.defender, cards, shown=cards)
        events.append(PickedUp(state.defender, cards))
    else:
        state.discard += cards
        events.append(Discarded(cards))

    leaving: Seats = ()
    for seat in _refill_order(state.rules.seats, state.leader, state.defender, state.out):
        if state.deck and len(state.hands[seat]) < HAND_SIZE:
            events.append(_draw(state, seat))
        elif not state.hands[seat]:
            leaving += (seat,)

    out = state.out + leaving
    if leaving:
        state.outcome = _judge(state, out)
        events += [Ended(state.outcome)] if state.outcome else map(WentOut, leaving)
    # At the end nobody is left to take a turn, so it moves on as if they were.
    _begin_bout(state, state.out if state.outcome else out)
    state.out = out
    return tuple(events)


@cache
def _refill_order(seats: int, leader: int, defender: int, out: Seats) -> Seats:
    """Clockwise from the seat that led, with the defender last."""
    order = (*range(leader, seats), *range(leader))
    return (*[seat for seat in order if seat != defender and seat not in out], defender)


def _draw(state: LiveState, seat: int) -> Drew:
    """Up to six. The last card of the deck lies face up, so everyone sees where it goes."""
    wanted = HAND_SIZE - len(state.hands[seat])
    drawn, state.deck = state.deck[:wanted], state.deck[wanted:]
    shown = () if state.deck else drawn[-1:]
    state.receive(seat, drawn, shown)
    return Drew(seat, drawn, shown)


def _begin_bout(state: LiveState, out: Seats) -> None:
    """The defender leads, once these seats are out, unless they took or are one of them."""
    chair = next_chair(state.chair, state.rules, state.out)
    if state.taking or (chair in out and not state.rules.teams):
        chair = next_chair(chair, state.rules, out)
    state.table, state.taking, state.trump_shown, state.out = (), False, False, out
    _attack_from(state, chair)
    state.leader = state.turn = state.attacker


def _judge(state: LiveState, out: Seats) -> Outcome | None:
    """Called only after the refill, so a seat with no cards has none to come."""
    left = teams_left(state.rules, out)
    if len(left) > 1:
        return None
    if not left:
        return draw(state.rules, state.out, "cards")
    outcome = loss(left.pop()[0], state.rules, out, "cards")
    # Only a Take leaves an attack open.
    lowest = state.rules.cards[0].rank
    if hung := sum(card.rank is lowest for card in open_attacks(state.table)):
        outcome.epaulettes, outcome.epaulettes_on = hung, state.defender
    return outcome
