"""The one sentence that says why a game ended as it did."""

from ...game import Game
from ..grading.grades import LEAST_ERROR, percent, stake
from ..grading.search import Search
from ..reasons.sentences import Reason
from .account import Errors
from .ledger import Ledger

# Fewer points than this, in an even game, are no cause of its result.
LEAST_CAUSE = 10
# Nor are fewer than this part of the largest figure that points the same way.
LEAST_SHARE = 1 / 2

ENDINGS = {
    "escaped": "You escaped",
    "fool": "You were the fool",
    "pair_escaped": "Your team escaped",
    "pair_fools": "Your team lost",
    "partner_fool": "You went out, but your team lost",
}
VERDICTS = {
    "won_by_play": "{ending}, helped more by your opponent's errors than by the cards.",
    "won_by_cards": "{ending}, with the cards on your side.",
    "won_by_both": "Good cards and your opponent's errors both helped you escape.",
    "won_by_blunder": "You escaped because your opponent let a proven escape go.",
    "won_by_missed_draw": "You escaped because your opponent let a proven draw go.",
    "won_soundly": "{ending}, and you made no clear error on the way.",
    "won_with_errors": "{ending}, though you gave away some of your chances.",
    "lost_by_play": "{ending}, and your own moves counted for more than the cards did.",
    "lost_by_cards": "{ending}: the cards were against you.",
    "lost_by_both": "{ending}: both the cards and your own play went against you.",
    "lost_by_blunder": "You had a proven escape, and let it go.",
    "lost_by_missed_draw": "You had a proven draw, and let it go.",
    "lost_soundly": "{ending}, through no clear error of yours.",
    "lost_with_errors": "{ending}, and your own moves had a part in it.",
    "drew_by_blunder": "You had a proven escape, and only drew.",
    "drew_by_their_blunder": "Your opponent had a proven escape, and you got away with a draw.",
    "drew_lucky": "You had the better cards, but only drew.",
    "drew_unlucky": "You had the worse cards, and still drew.",
    "drew_even": "The cards were about even, and the game was drawn.",
    "stand_in_erred": "The moves that Club made for you gave away more than your own did.",
    "resigned": "You gave the game up.",
    "resigned_with_chances": "You gave the game up with chances of {chances}% against strong play.",
    "resigned_lost": "You gave up a game that was proven lost.",
    "resigned_drawn": "You gave up a game that was a proven draw.",
    "pair_resigned": "Your team gave the game up.",
    "other_resigned": "The game ended when another player gave up.",
    "unfinished": "The game is not over yet.",
}


def word_verdict(code: str, ending: str = "fool", **params: int) -> Reason:
    return Reason(code, {**params}, VERDICTS[code].format(ending=ENDINGS[ending], **params))


def ending_of(game: Game, seat: int) -> str:
    """Of a game with a fool. A team shares its result, even with one of them out."""
    lost = game.outcome is not None and seat in game.outcome.fools
    if not game.rules.teams:
        return "fool" if lost else "escaped"
    if not lost:
        return "pair_escaped"
    return "partner_fool" if seat in game.state.out else "pair_fools"


def verdict_code(sums: Ledger, mine: Errors, theirs: Errors, *, erred: bool) -> str:
    """Why a game that was played out ended as it did, from the figures that are shown under it.

    `erred` is whether the review shows an error or a habit, and `theirs` the one opponent's errors.
    """
    scale = stake(sums.start / 100)
    club = -(sums.stand_in or 0)
    if sums.end < 100 and club > max(-sums.moves, 100 * LEAST_ERROR * scale):
        return "stand_in_erred"
    least, plain = LEAST_CAUSE * scale, "with_errors" if erred else "soundly"
    luck = sums.deal + sums.draws
    if sums.end == 100:
        return f"won_{_cause(theirs, luck, sums.opponent or 0, sums.rest, least) or plain}"
    if sums.end:
        return f"drew_{_cause_of_a_draw(mine, theirs, luck, least)}"
    cause = _cause(mine, -luck, -sums.moves if erred else 0, -sums.rest, least)
    # Far behind, an error costs few points, and it is still not bad luck.
    return f"lost_{'by_both' if cause == 'by_cards' and erred else cause or plain}"


def _cause(fool: Errors, luck: int, play: int, rest: int, least: float) -> str | None:
    """The figures are the points that went against the fool. The winner's errors excuse none."""
    if fool.escapes_lost:
        return "by_blunder"
    if fool.draws_lost:
        return "by_missed_draw"
    least = max(least, LEAST_SHARE * max(luck, play, rest))
    if luck >= least:
        return "by_both" if play >= least else "by_cards"
    return "by_play" if play >= least else None


def _cause_of_a_draw(mine: Errors, theirs: Errors, luck: int, least: float) -> str:
    if mine.escapes_lost:
        return "by_blunder"
    if theirs.escapes_lost:
        return "by_their_blunder"
    return "even" if abs(luck) < least else "lucky" if luck > 0 else "unlucky"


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
