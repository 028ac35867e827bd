"""The one sentence that says why a game ended as it did."""

from ...game import Game
from ..grading.grades import LEAST_ERROR, STEPS, percent
from ..grading.search import Search
from ..reasons.sentences import Reason
from .account import NO_ERRORS, Errors
from .accuracy import Level

# A cause that gave this share of a result is "mostly" why.
MOSTLY = 2 / 3
# Less luck than this counts as even cards.
EVEN_LUCK = 0.1

VERDICTS = {
    "won_by_play": "You escaped mostly through your opponent's errors.",
    "won_by_cards": "You escaped mostly thanks to the cards.",
    "won_by_both": "Good cards and your opponent's errors both helped you escape.",
    "won_by_blunder": "Your opponent had a proven escape, and let it go.",
    "won_by_missed_draw": "Your opponent had a proven draw, and let it go.",
    "won_even": "You escaped in a game that could have gone either way.",
    "lost_by_play": "You were the fool mostly through your own errors.",
    "lost_by_cards": "You were the fool mostly because of the cards.",
    "lost_by_both": "Both the cards and your own play made you the fool.",
    "lost_by_blunder": "You had a proven escape, and let it go.",
    "lost_by_missed_draw": "You had a proven draw, and let it go.",
    "lost_even": "You were the fool in a game that could have gone either way.",
    "drew_by_blunder": "You had a proven escape, and only drew.",
    "drew_by_their_blunder": "Your opponent had a proven escape, and you got away with a draw.",
    "drew_lucky": "You had the better cards, but only drew.",
    "drew_unlucky": "You had the worse cards, and still drew.",
    "drew_even": "The cards were about even, and the game was drawn.",
    "stand_in_erred": "The moves that Club made for you gave away more than your own did.",
    "resigned": "You gave the game up.",
    "resigned_with_chances": "You gave the game up with chances of {chances}%.",
    "resigned_lost": "You gave up a game that was proven lost.",
    "resigned_drawn": "You gave up a game that was a proven draw.",
    "pair_resigned": "Your team gave the game up.",
    "other_resigned": "The game ended when another player gave up.",
    "unfinished": "The game is not over yet.",
}


def word_verdict(code: str, **params: int) -> Reason:
    return Reason(code, {**params}, VERDICTS[code].format(**params))


def verdict(
    luck: float,
    mine: Errors,
    theirs: Errors,
    result: float | None,
    *,
    level: Level | None = None,
    stand_in: Errors = NO_ERRORS,
) -> Reason:
    """Why a game that nobody gave up ended as it did, from the figures that are shown beside it."""
    if result is None:
        return word_verdict("unfinished")
    if result < 1 and stand_in.compounded > mine.compounded:
        return word_verdict("stand_in_erred")
    if result == 0.5:
        return word_verdict(f"drew_{_cause_of_a_draw(luck, mine, theirs)}")
    if result:
        return word_verdict(f"won_{_cause(luck, winner=mine, fool=theirs)}")
    cause = _cause(-luck, winner=theirs, fool=mine)
    # Many small losses make a poor accuracy with hardly an error, and they are not bad luck.
    poor_play = cause == "by_cards" and level in ("random", "beginner")
    return word_verdict("lost_by_both" if poor_play else f"lost_{cause}")


def _cause(winners_luck: float, winner: Errors, fool: Errors) -> str:
    if fool.escapes_lost:
        return "by_blunder"
    if fool.draws_lost:
        return "by_missed_draw"
    # The winner's errors excuse none of the fool's, so they are not taken off.
    play = fool.compounded
    cards = winners_luck if winners_luck >= EVEN_LUCK else 0
    share = cards / (cards + play) if cards else 0
    if share > 1 - MOSTLY:
        return "by_cards" if share >= MOSTLY and play < STEPS["blunder"] else "by_both"
    return "by_play" if play - winner.compounded >= LEAST_ERROR else "even"


def _cause_of_a_draw(luck: float, mine: Errors, theirs: Errors) -> str:
    if mine.escapes_lost:
        return "by_blunder"
    if theirs.escapes_lost:
        return "by_their_blunder"
    return "even" if abs(luck) < EVEN_LUCK else "lucky" if luck > 0 else "unlucky"


def resignation(game: Game, seat: int) -> Reason | None:
    """The verdict on a game that was given up, with the chances that the seat then had."""
    if game.outcome is None or game.outcome.reason != "resignation":
        return None
    if seat not in game.outcome.fools:
        return word_verdict("other_resigned")
    # A record does not say which partner it was, and even one who is out may resign.
    if game.rules.teams:
        return word_verdict("pair_resigned")
    view = game.at(game.ply).view(seat)
    if not view.legal_moves:
        return word_verdict("resigned")
    best = Search(view).best
    if best.proven and best.score < 1:
        return word_verdict("resigned_drawn" if best.score else "resigned_lost")
    return word_verdict("resigned_with_chances", chances=percent(best.score, best.proven))
