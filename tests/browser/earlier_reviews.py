"""A review as the first release stored it, with a grade that today's coach takes back."""

from tests.browser.device import entry

ACE_FIRST = "6s Ac | 7s | | h | 0"


def falsely_graded(game_id):
    """Calls the ace, which escapes, a blunder."""
    rows = [[0, "Ac", "6s", 0.3, 0.55, "blunder", False, "", {}, "endgame"]]
    summary = {"accuracy": None, "accuracy_scale": 2, "level": None, "turning_point": 0}
    summary |= {"result": None, "account": None, "verdict": None}
    review = {"rows": rows, "total": 1, "marks": [], "summary": summary}
    return {f"durak.review.{game_id}": entry(review, 3)}
