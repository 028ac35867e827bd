"""The round of asking who adds a card, in which everyone may answer before their turn.

An answer is held, unseen by anyone else, until the rules ask that seat. It lapses with its round.
"""

from typing import Annotated

from ...game import Game
from ...rules import (
    DONE,
    Attack,
    Card,
    Defend,
    DurakError,
    Move,
    State,
    Take,
    parse_card,
    refusal,
    table_cards,
    who_may_add,
)
from ..fields import Bounds, Notation, Ply
from ..present import notation
from ..refusals import worded
from . import messages
from .messages import GameId
from .state import Answer, Person, Room

CardsToAdd = Annotated[
    list[Notation] | None, Bounds(most=6), "To add as far as they fit, a rank at a time."
]


def answer(
    room: Room,
    person: Person,
    now: float,
    /,
    round: Annotated[Ply, "As `asking` gives it."],
    cards: CardsToAdd = None,
    *,
    done: Annotated[bool, "Whether to pass once none of `cards` is left to add."] = False,
    game: GameId = None,
) -> None:
    """Answers a round of asking without waiting to be asked. It replaces an earlier answer."""
    current, seat = room.dealt(), room.seat_in_game(person)
    state = current.game.state
    if game not in (None, current.id) or round != _round(current.game, state):
        raise DurakError("stale_move", "That round of asking is over.", {"ply": current.game.ply})
    if seat not in _to_be_asked(state) or seat in room.computers:
        raise DurakError("not_your_turn", "You have no answer to give in this round.")
    # A request that is sent again may name cards that it has laid already.
    named = dict.fromkeys(parse_card(text) for text in cards or ())
    adding = [card for card in named if card not in table_cards(state.table)]
    for attack in (Attack((card,)) for card in adding):
        # Another seat may have filled the table while the request was on its way.
        if (why := refusal(state._replace(turn=seat), attack)) and why.code != "limit_reached":
            raise why.error(attack)
    if (given := Answer(round, notation(adding), done)) != _held(person, round, state):
        room.answered, person.answer = True, given


def next_move(person: Person, game: Game) -> Move | None:
    """What the answer of the person to move says now. Cards of one rank are laid together."""
    if person.answer is None or (now := _round(game, state := game.state)) is None:
        return None
    held = _held(person, now, state)
    attacks = {move.cards: move for move in game.legal_moves() if isinstance(move, Attack)}
    laying: tuple[Card, ...] = ()
    for card in map(parse_card, held.cards):
        if (more := tuple(sorted((*laying, card)))) in attacks:
            laying = more
    return attacks[laying] if laying else DONE if held.done else None


def offer(room: Room, seat: int | None) -> messages.Asking | None:
    """What the seat may add if it is still to be asked, or that the table is full."""
    if room.rules.seats == 2 or seat is None or not room.playing or seat in room.computers:
        return None
    game = room.dealt().game
    state = game.state
    is_awaited = seat in _to_be_asked(state)
    if not (is_awaited or (len(state.table) == state.limit > 0 and seat in who_may_add(state))):
        return None
    asked, now = state._replace(turn=seat), _round(game, state) if is_awaited else None
    why_not = {str(card): refusal(asked, Attack((card,))) for card in state.hands[seat]}
    held = _held(room.person(seat), now or 0, state)
    return {
        "round": now,
        "playable": [card for card, why in why_not.items() if not why],
        "refusals": {card: worded(why) for card, why in why_not.items() if why},
        "cards": list(held.cards),
        "done": held.done,
    }


def _held(person: Person, now: int, state: State) -> Answer:
    """What is left of the person's answer to the round that began at that ply."""
    if person.answer is None or person.answer.round != now:
        return Answer(now, [], done=False)
    laid = notation(table_cards(state.table))
    return person.answer._replace(cards=[card for card in person.answer.cards if card not in laid])


def _round(game: Game, state: State) -> int | None:
    """The ply at which the round that is going on began: after the last defence, or Take."""
    if state.to_move in (None, state.defender) or not state.table:
        return None
    history = game.history
    return next(ply for ply in range(game.ply, 0, -1) if type(history[ply - 1]) in (Defend, Take))


def _to_be_asked(state: State) -> list[int]:
    """The seats that have yet to pass in this round, or that will be asked in the next."""
    if not state.table:
        return []
    order = who_may_add(state)
    later = order[order.index(state.asked) + 1 :] if len(state.table) < state.limit else ()
    return [state.asked, *(seat for seat in later if state.hands[seat])]
