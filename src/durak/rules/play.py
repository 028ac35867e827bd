"""What a move does. A draw by repetition needs the game's past, so the referee judges that."""

from .cards import Cards, without
from .events import Discarded, Drew, Ended, Event, PickedUp, Played, WentOut
from .legality import refusal
from .moves import Attack, Defend, Done, Move, Take, Transfer
from .options import HAND_SIZE
from .outcome import Outcome, draw, loss, teams_left
from .seats import Seats, clockwise, next_chair, partner
from .state import Pair, State, Table, bout_limit, bout_start, open_attacks, table_cards


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. Raises IllegalMoveError if it is refused."""
    if (refused := refusal(state, move)) is not None:
        raise refused.error(move)
    seat = state.turn
    events: list[Event] = [Played(seat, move)]
    match move:
        case Attack(cards):
            # A seat that adds to a Take keeps the turn.
            turn = seat if state.taking else state.defender
            state = _lay(state, cards, (*state.table, *map(Pair, cards)), turn)
        case Defend(card, attack):
            table = tuple([Pair(attack, card) if p.attack == attack else p for p in state.table])
            state = _lay(state, (card,), table, seat if open_attacks(table) else state.attacker)
        case Transfer(cards):
            state = _lay(state, cards, (*state.table, *map(Pair, cards)), state.next_defender)
            state = _pass_attack_on(state)
        case Take():
            state = state._replace(taking=True, turn=state.attacker)
        case Done():
            if (following := next_asked(state)) is None:
                state = _end_bout(state, events)
            else:
                state = state._replace(turn=following)
    return state, tuple(events)


def next_asked(state: State) -> int | None:
    """Who is asked to add if the seat that is being asked says done. None: the bout ends."""
    if state.rules.seats == 2 or len(state.table) == state.limit:
        return None
    order = _who_may_add(state)
    return next((seat for seat in order[order.index(state.asked) + 1 :] if state.hands[seat]), None)


def _who_may_add(state: State) -> Seats:
    """In the order of asking, whether or not they hold cards."""
    if state.rules.teams:
        allowed = {state.attacker, partner(state.attacker)}
    elif state.rules.neighbours_only:
        allowed = {state.attacker, state.next_defender}
    else:
        allowed = set(range(state.rules.seats)) - {state.defender}
    return tuple([seat for seat in clockwise(state.attacker, state.rules) if seat in allowed])


def _lay(state: State, cards: Cards, table: Table, turn: int) -> State:
    return state._replace(
        hands=_remove(state.hands, state.turn, cards),
        known=_remove(state.known, state.turn, cards),
        table=table,
        turn=turn,
    )


def _pass_attack_on(state: State) -> State:
    defender = state.next_defender
    return state._replace(
        chair=next_chair(state.chair, state.rules, state.out),
        attacker=state.defender,
        defender=defender,
        limit=bout_limit(state.rules, state.discard, state.hands[defender]),
    )


def _end_bout(state: State, events: list[Event]) -> State:
    rules, hands, known = state.rules, state.hands, state.known
    deck, discard = state.deck, state.discard
    cards = table_cards(state.table)
    if state.taking:
        hands, known = _add(hands, state.defender, cards), _add(known, state.defender, cards)
        events.append(PickedUp(state.defender, cards))
    else:
        discard += cards
        events.append(Discarded(cards))

    order = _refill_order(state)
    for seat in order:
        if drawn := deck[: max(0, HAND_SIZE - len(hands[seat]))]:
            deck = deck[len(drawn) :]
            shown = () if deck else drawn[-1:]
            hands, known = _add(hands, seat, drawn), _add(known, seat, shown)
            events.append(Drew(seat, drawn, shown))

    leaving = tuple([seat for seat in order if not hands[seat]])
    out = state.out + leaving
    outcome = _judge(state, out) if leaving else None
    if outcome is None:
        events += map(WentOut, leaving)
        return bout_start(rules, state.trump, hands, known, deck, discard, out, _lead(state, out))
    events.append(Ended(outcome))
    # Nobody is left to take a turn, so it moves on as if they were.
    chair = _lead(state, state.out)
    last = bout_start(rules, state.trump, hands, known, deck, discard, state.out, chair)
    return last._replace(out=out, outcome=outcome)


def _refill_order(state: State) -> Seats:
    skipped = (state.defender, *state.out)
    return (*[s for s in clockwise(state.leader, state.rules) if s not in skipped], state.defender)


def _lead(state: State, out: Seats) -> int:
    """The chair that attacks after this bout, once these seats are out."""
    defending = next_chair(state.chair, state.rules, state.out)
    if state.taking or (defending in out and not state.rules.teams):
        return next_chair(defending, state.rules, out)
    return defending


def _judge(state: State, out: Seats) -> Outcome | None:
    """Called only after the refill, so a seat with no cards has none to come."""
    left = teams_left(state.rules, out)
    if len(left) > 1:
        return None
    if not left:
        return draw(state.rules, state.out, "cards")
    return loss(left.pop()[0], state.rules, out, "cards")


def _add(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], tuple(sorted(hands[seat] + cards)), *hands[seat + 1 :])


def _remove(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], without(hands[seat], cards), *hands[seat + 1 :])
