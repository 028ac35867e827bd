"""Play by habit, as most people do: the cheapest card, with trumps held back."""

from .cards import PLAIN, TRUMPS, cheapest
from .choices import useful_cards
from .compiler import inner
from .intrinsics import count
from .position import PASS, Position, is_defending, single, transferable

# Sets of cards, by rank.
UP_TO_NINES, UP_TO_QUEENS = (1 << 16) - 1, (1 << 28) - 1
TOP_TRUMPS = TRUMPS & -1 << 24


@inner
def habit_move(p: Position, spare: int, precious: int) -> int:
    """While the deck lasts, only `spare` cards are added, and none of the `precious` ones is
    spent on a low attack.
    """
    cards = useful_cards(p)
    if not p.table:
        return 1 << cheapest(cards)
    if not is_defending(p):
        cards &= spare if p.deck else -1
    elif transferable(p) & PLAIN and count(p.attackers) > count(p.open):
        return 1 << cheapest(transferable(p))
    elif p.deck and not p.open & ~(PLAIN & UP_TO_NINES):
        cards &= ~precious
    return single(p, cheapest(cards)) if cards else PASS
