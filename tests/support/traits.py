"""What an onlooker could say of a move. Each answer is None where the question does not arise."""

from durak.players.club import ClubPlayer, is_top_trump
from durak.rules import DONE, TAKE, Attack, Defend

CLUB = ClubPlayer()
# With fewer cards in the deck, spending a top trump can be a plan for the endgame.
LONG_DECK = 12


def _defences(view, move):
    return [m.card for m in view.legal_moves if isinstance(m, Defend) and m.attack == move.attack]


def misses_a_throw_in(view, move):
    if view.table and isinstance(CLUB.choose(view), Attack) and len(view.hand) > 2:
        return move == DONE
    return None


def leads_a_dearer_pair(view, move):
    if not view.table and any(len(m.cards) == 2 for m in view.legal_moves):
        return len(move.cards) == 2 and move != CLUB.choose(view)
    return None


def spends_a_trump(view, move):
    """Where a plain card of a higher rank would have done."""
    if isinstance(move, Defend):
        cards = _defences(view, move)
        if min(cards).suit is view.trump and any(card.suit is not view.trump for card in cards):
            return move.card.suit is view.trump
    return None


def leaves_habit(fewest, most):
    def trait(view, move):
        return move != CLUB.choose(view) if fewest <= view.deck_size <= most else None

    return trait


def is_absurd(view, move):
    """Early on, a top trump led, or laid where a lower plain card would do. Or a last card kept."""
    if not view.deck_size and len(view.hand) == 1:
        return move in (TAKE, DONE) and any(
            isinstance(m, Attack | Defend) for m in view.legal_moves
        )
    if view.deck_size <= LONG_DECK or not any(is_top_trump(card, view) for card in move.cards):
        return False
    if isinstance(move, Defend):
        lower = [card for card in _defences(view, move) if card.rank < move.card.rank]
        return any(card.suit is not view.trump for card in lower)
    return not view.table and any(card.suit is not view.trump for card in view.hand)


TRAITS = {
    "Misses a throw-in": misses_a_throw_in,
    "Leads a dearer pair": leads_a_dearer_pair,
    "Spends a trump": spends_a_trump,
    "Unlike Club, early": leaves_habit(LONG_DECK + 1, 52),
    "Later": leaves_habit(1, LONG_DECK),
    "With no deck": leaves_habit(0, 0),
}


def share(trait, decisions):
    answers = [answer for each in decisions if (answer := trait(*each)) is not None]
    return sum(answers) / len(answers)
