"""Why one move is better than another, as the idea that accounts for most of the gap.

The engine decides which is better. A reason is told only where the playouts of the two moves
differ in it, so it cannot be just as true of the other.
"""

from collections.abc import Iterator

from ...engine import Evaluation, compare
from ...rules import View
from .attack import attack_facts
from .contrast import Contrast
from .defence import defence_facts
from .facts import Fact, fact
from .finish import finish_facts
from .hand import deciding_card, hand_facts, sometimes_saved
from .proofs import line_facts, lines_tell, result_fact
from .sentences import Reason, word_reason

# An idea that accounts for less of the gap than this would be a false trail.
LEAST_WEIGHT = 0.2
# Enough for a hundred worlds or so, and too little to search any reply.
GLANCE_BUDGET, GLANCE_SEED = 6000, 7
# These say that a move is better, and name no idea.
LAST_RESORTS = ("decided_by", "plays_better", "sure_escape", "line_left", "line_draw")


def explain(view: View, better: Evaluation, other: Evaluation) -> Reason:
    found = next(facts(view, better, other))
    return word_reason(found.code, found.params, seats=view.rules.seats)


def facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """All that favours the better move, the most telling first. There is always one."""
    moves = {"move": str(better.move), "other": str(other.move)}
    return (each._replace(params=moves | each.params) for each in _facts(view, better, other))


def _ideas(c: Contrast) -> list[Fact]:
    defence = defence_facts(c) if c.view.seat == c.view.defender else ()
    found = *attack_facts(c), *hand_facts(c), *finish_facts(c), *defence
    return [idea for idea in found if idea.weight >= LEAST_WEIGHT]


def _seconded(c: Contrast, ideas: list[Fact]) -> list[Fact]:
    """Those that show again in fresh worlds, where everyone plays at a glance.

    Of many ideas some show by chance, and others hang on one reply that the search has settled on.
    """
    if len(c.worlds) == 1 or not ideas:
        return ideas
    again = Contrast(c.view, *compare(c.view, [c.move, c.other], GLANCE_SEED, GLANCE_BUDGET))
    if ({*again.good.turn}, {*again.bad.turn}) != ({*c.good.turn}, {*c.bad.turn}):
        return ideas
    seen = {(idea.code, idea.params.get("card")) for idea in _ideas(again)}
    return [idea for idea in ideas if (idea.code, idea.params.get("card")) in seen]


def _facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    c = Contrast(view, better, other)
    sure = better.proven and better.score == 1 and not other.proven
    if sure and not c.follows(better):
        # The playouts missed the proof, so what differs in them is not why the move is better.
        yield fact("sure_escape")
        return
    ideas = _seconded(c, _ideas(c))
    proven = lines_tell(view, better, other)
    if proven:
        # Rules of thumb count for less beside what a proof shows.
        ideas = [idea._replace(weight=0.7 * idea.weight) for idea in ideas]
        ideas += line_facts(view, better, other)
    yield from sorted((i for i in ideas if i.weight >= LEAST_WEIGHT), key=lambda i: -i.weight)
    yield from sometimes_saved(c)
    yield from deciding_card(c)
    yield result_fact(view, other) if proven else fact("sure_escape" if sure else "plays_better")
