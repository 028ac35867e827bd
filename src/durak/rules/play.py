"""What a move does. A draw by repetition needs the game's past, so the referee judges that."""

from .cards import Cards, without
from .events import Discarded, Drew, Ended, Event, PickedUp, Played
from .legality import refusal
from .moves import Attack, Defend, Done, Move, Take, Transfer
from .state import HAND_SIZE, SEATS, Outcome, Pair, State, bout_limit, other, table_cards


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and what happened. Raises IllegalMoveError if it is refused."""
    if (refused := refusal(state, move)) is not None:
        raise refused.error(move)
    seat = state.attacker if isinstance(move, Attack | Done) else state.defender
    events: list[Event] = [Played(seat, move)]
    match move:
        case Attack(cards):
            state = _lay(state, seat, cards, (*state.table, *map(Pair, cards)))
        case Defend(card, attack):
            table = tuple(Pair(attack, card) if p.attack == attack else p for p in state.table)
            state = _lay(state, seat, (card,), table)
        case Transfer(cards):
            limit = bout_limit(state.rules, state.discard, state.hands[state.attacker])
            state = _lay(state, seat, cards, (*state.table, *map(Pair, cards)))
            state = state._replace(attacker=seat, limit=limit)
        case Take():
            state = state._replace(taking=True)
        case Done():
            state = _end_bout(state, events)
    return state, tuple(events)


def _lay(state: State, seat: int, cards: Cards, table: tuple[Pair, ...]) -> State:
    return state._replace(
        hands=_remove(state.hands, seat, cards),
        known=_remove(state.known, seat, cards),
        table=table,
    )


def _end_bout(state: State, events: list[Event]) -> State:
    hands, known, deck, discard = state.hands, state.known, state.deck, state.discard
    cards = table_cards(state.table)
    if state.taking:
        hands, known = _add(hands, state.defender, cards), _add(known, state.defender, cards)
        events.append(PickedUp(state.defender, cards))
    else:
        discard += cards
        events.append(Discarded(cards))

    for seat in (state.attacker, state.defender):
        if drawn := deck[: max(0, HAND_SIZE - len(hands[seat]))]:
            deck = deck[len(drawn) :]
            shown = () if deck else drawn[-1:]
            hands, known = _add(hands, seat, drawn), _add(known, seat, shown)
            events.append(Drew(seat, drawn, shown))

    attacker = state.attacker if state.taking else state.defender
    if (outcome := _judge(hands)) is not None:
        events.append(Ended(outcome))
    return State(
        rules=state.rules,
        trump=state.trump,
        hands=hands,
        known=known,
        deck=deck,
        discard=discard,
        attacker=attacker,
        limit=bout_limit(state.rules, discard, hands[other(attacker)]),
        outcome=outcome,
    )


def _judge(hands: tuple[Cards, ...]) -> Outcome | None:
    """Called only after the refill, so an empty hand means an empty deck."""
    holding = [seat for seat in SEATS if hands[seat]]
    if len(holding) < len(SEATS):
        return Outcome(holding[0] if holding else None)
    return None


def _add(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], tuple(sorted(hands[seat] + cards)), *hands[seat + 1 :])


def _remove(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], without(hands[seat], cards), *hands[seat + 1 :])
