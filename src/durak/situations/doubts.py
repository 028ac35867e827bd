"""Signs of a miscount. The rules can play such a position, but no dealt game comes to it."""

from dataclasses import dataclass

from ..rules import HAND_SIZE, View, table_cards


@dataclass(frozen=True)
class Doubt:
    code: str
    message: str
    field: str
    seat: int
    count: int


def doubts(view: View) -> list[Doubt]:
    """A short hand upsets the count of the discard too, so it is told alone."""
    if short := [seat for seat in range(view.rules.seats) if _is_short(view, seat)]:
        sentence = "Seat {} is short of cards: while the deck lasts, a bout begins with six each."
        return [
            Doubt("short_hand", sentence.format(s), "hand_sizes" if s else "hand", s, size)
            for s, size in enumerate(view.hand_sizes)
            if s in short
        ]
    count = view.rules.pack - sum(view.hand_sizes) - view.deck_size - len(table_cards(view.table))
    if count % 2:
        message = (
            f"That leaves {count} in the discard, but cards go there in pairs: a count is off."
        )
        return [Doubt("odd_discard", message, "deck_size", 0, count)]
    return []


def _is_short(view: View, seat: int) -> bool:
    """Whether it has fewer than six, even with every card on the table that it may have laid."""
    defences = len(table_cards(view.table)) - len(view.table)
    laid = len(view.table)
    if seat == view.defender:
        laid = defences + laid * view.rules.transfer
    return view.deck_size > 0 and view.hand_sizes[seat] + laid < HAND_SIZE
