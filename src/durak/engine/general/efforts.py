"""How the general search spends its work.

Searched replies pay where few cards are hidden, so that the same decisions keep coming up. The
numbers were set by how near the search comes to proofs, to a search with ten times the budget, and
at two seats to the head-to-head search.
"""

from typing import NamedTuple

from ...rules import View
from ..efforts import LEAST_BUDGET_FOR_REPLIES, Replies

# Replies are searched with at most so many cards in the deck, and so many unseen in all.
LAST_DRAWS, FEW_UNSEEN = 4, 12


class Effort(NamedTuple):
    bouts: int  # in a playout
    rating_error: float  # how far the policy's rating of a move is from the mean of many playouts
    replies: Replies
    notes: int  # of decisions, and as many of the ends of bouts
    share: float = 1  # of the budget
    first_playout: int = 250  # the first round has a playout for so much of that
    recount: float = 0  # a part of that besides, to state the chances by: see `Playouts.recount`


# Without wavering, a position whose cards are all known would have one playout, which would be
# taken for a certainty.
EARLY = Effort(2, 0.012, Replies(margin=0.01, wavering=0.002), notes=1 << 9)
LATE = Effort(3, 0.012, Replies(margin=0.1, wavering=0.02), notes=1 << 10)
# fmt: off
SEARCHED = Effort(3, 0.05, Replies(
    deals=0.8, inner_deals=0.1, fewest_deals=2, most_deals=40, margin=0.5, prior=1, refills=1,
    wavering=0.02,
), notes=1 << 13, share=2.5, first_playout=2000, recount=0.25)
# fmt: on
# With every hand deduced there is one world, so the work can go deeper.
OPEN = SEARCHED._replace(replies=SEARCHED.replies._replace(deals=2, inner_deals=0.2, refills=2))


def effort_for(view: View, budget: float) -> Effort:
    if budget >= LEAST_BUDGET_FOR_REPLIES and view.deck_size <= LAST_DRAWS:
        if _has_one_world(view):
            return OPEN
        if len(view.unseen) <= FEW_UNSEEN:
            return SEARCHED
    return EARLY if view.deck_size else LATE


def _has_one_world(view: View) -> bool:
    """Whether the unseen cards are all in one hand."""
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    return any(view.hand_sizes[s] - len(view.known[s]) == len(view.unseen) for s in others)
