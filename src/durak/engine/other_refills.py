"""The refills that could as well have happened, by which the real one's luck is measured."""

from ..rules import DONE, State, play


def other_refills(before: State, after: State) -> list[State]:
    """Where a move that led to a refill would have led with the deck cut at each other card.

    Every face-down card comes up once in every place, and each cut was as likely as the real
    order, so the real draw's lead over their mean averages zero whatever the evaluator.
    """
    if after.deck == before.deck:
        return []
    hidden, face_up = before.deck[:-1], before.deck[-1:]
    cuts = (hidden[at:] + hidden[:at] + face_up for at in range(1, len(hidden)))
    return [play(before._replace(deck=deck), DONE)[0] for deck in cuts]
