"""How the head-to-head search spends its work, by the size of the deck.

The policy misses the gap between two moves by about 0.15 with four cards or fewer in the deck, and
by 0.02 early on. In a single playout the gap varies by 0.25 to 0.45 late, and 0.15 early. A `prior`
is about the square of that spread over that miss, and a `margin` two or three times the miss. The
rest was set by how near the search comes to one with ten times the budget, on positions from
Master's games, and so that the slowest decisions of each deck take about as long.
"""

from typing import Any, NamedTuple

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
    wavering: float = 0.04  # another player makes a move this far behind about a third as often

    def write_to(self, search: Any) -> None:
        """Into the record that the kernel runs a search by."""
        for name, value in self._asdict().items():
            search[f"reply_{name}"] = value


class Effort(NamedTuple):
    share: float  # of the budget
    prior: float  # the policy's ratings count as so many worlds
    negligible: float  # a gain too small to go on looking for
    depth: float  # the work that an endgame earns each time a playout ends in it
    refills: int = TO_THE_END  # a playout stops before one more than this
    rehearsal: float = 0  # a share of the budget besides, to search the replies first
    replies: Replies = Replies()
    recount: float = 0  # a share besides, to state the chances by: see `Playouts.recount`
    recount_deals: int = 0  # for each decision in the recount; with none, the policy plays


# By the largest deck of each.
# fmt: off
EFFORTS = {
    1: Effort(share=2, prior=2, negligible=0.02, depth=300),  # only forgotten discards are hidden
    2: Effort(share=0.8, prior=2, negligible=0.01, depth=40, rehearsal=1.7, replies=Replies(
        deals=2, inner_deals=0.25, fewest_deals=10, most_deals=42, margin=0.5, prior=1.5, depth=3,
    ), recount=1, recount_deals=14),
    3: Effort(share=1, prior=2, negligible=0.01, depth=30, rehearsal=1.6, replies=Replies(
        deals=3, inner_deals=0.2, fewest_deals=10, most_deals=96, margin=0.45, prior=2, depth=2,
        refills=1,
    ), recount=1, recount_deals=14),
    4: Effort(share=1.2, prior=8, negligible=0.01, depth=12, rehearsal=1.1, replies=Replies(
        deals=3, inner_deals=0.1, fewest_deals=8, most_deals=160, margin=0.35, prior=3, depth=1,
        refills=2,
    ), recount=0.15),
    6: Effort(share=1.5, prior=20, negligible=0.008, depth=4, rehearsal=0.5, replies=Replies(
        deals=1.5, inner_deals=0.1, fewest_deals=6, most_deals=160, margin=0.22, prior=4, depth=0.5,
    ), recount=0.2),
    8: Effort(share=1.6, prior=40, negligible=0.006, depth=2, rehearsal=0.25, replies=Replies(
        deals=1, fewest_deals=6, most_deals=100, margin=0.12, prior=8, depth=0.5,
    ), recount=0.2),
    12: Effort(share=1.1, prior=60, negligible=0.003, depth=1, refills=2),
}
# fmt: on
EARLY = Effort(share=0.7, prior=80, negligible=0.002, depth=1, refills=2)


def effort_for(deck_size: int, budget: int) -> Effort:
    effort = next((EFFORTS[deck] for deck in EFFORTS if deck_size <= deck), EARLY)
    if budget >= LEAST_BUDGET_FOR_REPLIES:
        return effort
    share = effort.share + effort.rehearsal
    return effort._replace(share=share, rehearsal=0, replies=Replies(), recount=0)
