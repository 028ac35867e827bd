"""How the head-to-head search spends its work, by the size of the deck.

The policy misses the gap between two moves by about 0.15 with four cards or fewer in the deck, and
by 0.02 early on. In a single playout the gap varies by 0.25 to 0.45 late, and 0.15 early. A `prior`
is about the square of that spread over that miss, and a `margin` two or three times the miss. The
rest was set by how near the search comes to one with ten times the budget, on positions from
Master's games, and so that the slowest decisions of each deck take about as long.
"""

from typing import NamedTuple

TO_THE_END = 99
# A smaller budget could not pay for searching the replies in even the fewest worlds.
LEAST_BUDGET_FOR_REPLIES = 20_000


class Replies(NamedTuple):
    """How the decisions inside a playout are searched."""

    deals: float = 0  # that a decision earns each time it comes up in a playout
    inner_deals: float = 0  # likewise, in the deals that another decision imagines
    fewest_deals: float = 1  # it is not searched until it has earned these
    most_deals: int = 0
    margin: float = 0  # moves that the policy rates this far below its best are not tried
    prior: float = 0  # the policy's ratings count as so many deals
    depth: float = 0  # as in `Effort`, for each imagined deal
    refills: int = 0  # likewise, but the refill that ends the deck is always played


class Effort(NamedTuple):
    share: float  # of the budget
    prior: float  # the policy's ratings count as so many worlds
    negligible: float  # a gain too small to go on looking for
    depth: float  # the work that an endgame earns each time a playout ends in it
    refills: int = TO_THE_END  # a playout stops before one more than this
    rehearsal: float = 0  # a share of the budget besides, to search the replies first
    replies: Replies = Replies()


# By the largest deck of each.
EFFORTS = {
    1: Effort(2, 2, 0.02, 300),  # only forgotten discards leave anything hidden
    2: Effort(0.8, 2, 0.01, 40, rehearsal=1.7, replies=Replies(2, 0.25, 10, 42, 0.5, 1.5, 3)),
    3: Effort(1, 2, 0.01, 30, rehearsal=1.6, replies=Replies(3, 0.2, 10, 96, 0.45, 2, 2, 1)),
    4: Effort(1.2, 8, 0.01, 12, rehearsal=1.2, replies=Replies(3, 0.1, 8, 160, 0.35, 3, 1, 2)),
    6: Effort(1.5, 20, 0.008, 4, rehearsal=0.5, replies=Replies(1.5, 0.1, 6, 160, 0.22, 4, 0.5)),
    8: Effort(1.6, 40, 0.006, 2, rehearsal=0.25, replies=Replies(1, 0, 6, 100, 0.12, 8, 0.5)),
    12: Effort(1.1, 60, 0.003, 1, refills=2),
}
EARLY = Effort(0.7, 80, 0.002, 1, refills=2)


def effort_for(deck_size: int, budget: int) -> Effort:
    effort = next((EFFORTS[deck] for deck in EFFORTS if deck_size <= deck), EARLY)
    if budget >= LEAST_BUDGET_FOR_REPLIES:
        return effort
    return effort._replace(share=effort.share + effort.rehearsal, rehearsal=0, replies=Replies())
