"""How the head-to-head search spends its work, by the size of the deck.

The numbers follow from how far each cheap estimate lies from long playouts, on positions from
Master's games. The policy misses the gap between two moves by about 0.2 with four cards or fewer
in the deck, 0.12 with five or six, 0.06 with eight and 0.02 before that. In a single playout the
gap varies by 0.25 to 0.45 late, and 0.15 early. A `prior` is about the square of that spread over
that miss, and a `margin` about one and a half times the miss.
"""

from typing import NamedTuple

TO_THE_END = 99
# A smaller budget could not pay for searching the replies in even the fewest worlds.
LEAST_BUDGET_FOR_REPLIES = 20_000


class Replies(NamedTuple):
    """How a playout's own decisions are searched: in its first bout, and from `deck` cards down."""

    deck: int = 0
    deals: int = 0  # imagined each time that a decision comes up
    most_deals: int = 0
    nodes: int = 0  # the solver's, at the end of each. With none, the critic judges.
    margin: float = 0  # moves that the policy rates this far below its best are not tried
    prior: float = 0  # the policy's ratings count as so many deals


class Stage(NamedTuple):
    share: float  # of the budget
    prior: float  # the policy's ratings count as so many worlds
    negligible: float  # a gain too small to go on looking for
    nodes: int  # the solver's, at a playout's end
    refills: int = TO_THE_END  # a playout stops before one more than this
    replies: Replies = Replies()


# By the largest deck of each.
STAGES = {
    3: Stage(2, 2, 0.03, 8000, replies=Replies(3, 8, 48, nodes=800, margin=0.4, prior=1.5)),
    4: Stage(2.25, 8, 0.02, 2500, replies=Replies(3, 8, 96, margin=0.3, prior=4)),
    6: Stage(2.25, 20, 0.015, 1200, replies=Replies(0, 4, 128, margin=0.15, prior=12)),
    8: Stage(1.5, 40, 0.008, 800),
}
EARLY = Stage(0.6, 80, 0.002, 800, refills=2)


def stage_of(deck_size: int, budget: int) -> Stage:
    stage = next((STAGES[deck] for deck in STAGES if deck_size <= deck), EARLY)
    return stage if budget >= LEAST_BUDGET_FOR_REPLIES else stage._replace(replies=Replies())
