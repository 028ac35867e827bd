"""Ideas for the end of the deck and of the game: the face-up card, the last lead, going out."""

from collections.abc import Iterable, Iterator

from ...engine import Outlook, compare
from .contrast import Contrast
from .facts import Fact, fact

# A thing is said to go one move's way if it does so in this share of the worlds more.
CLEARLY = 0.35
SURELY = 0.85
GLANCE_BUDGET = 3000


def finish_facts(c: Contrast) -> Iterator[Fact]:
    yield from _going_out(c)
    if (card := c.view.face_up) is None:
        return
    seat, ranks = c.view.seat, c.view.rules.cards
    worth = 0.8 + 0.7 * ranks.index(card) / len(ranks)
    drawn = c.share(lambda w: card in w.good.end.hands[seat])
    missed = c.share(lambda w: card not in (*w.bad.end.hands[seat], *w.bad.end.deck))
    if min(drawn, missed) >= SURELY and _more(c, "draws_face_up", searched=1):
        yield fact("wins_face_up", worth, card=card)
    if more := _more(c, "draws_face_up"):
        yield fact("nearer_face_up", 0.9 * worth * more, card=card)
    if more := _more(c, "leads_endgame"):
        yield fact("leads_last", 0.55 * more)


def _more(c: Contrast, chance: str, searched: float | None = None) -> float:
    """How much likelier the better move makes a thing, or 0 if that is not clear.

    It must not hang on one searched reply, so it has to hold where all play at a glance too.
    """

    def gap(outlooks: Iterable[Outlook | None]) -> float:
        good, bad = (getattr(outlook, chance, None) for outlook in outlooks)
        return 0 if good is None or bad is None else float(good - bad)

    if (more := searched or gap(c.outlooks)) < CLEARLY:
        return 0
    if None in c.outlooks:
        return more
    glance = compare(c.view, [c.move, c.other], 0, GLANCE_BUDGET)
    return more if gap(entry.outlook for entry in glance) >= CLEARLY / 2 else 0


def _going_out(c: Contrast) -> Iterator[Fact]:
    def sooner(seat: int) -> float:
        return c.share(lambda w: seat in w.good.end.out) - c.share(lambda w: seat in w.bad.end.out)

    if (more := sooner(c.view.seat)) >= CLEARLY:
        yield fact("goes_out", 1.7 * more)
    if (more := max(map(sooner, c.partners), default=0)) >= CLEARLY:
        yield fact("partner_out", 1.1 * more)
    if (more := -min(map(sooner, c.opponents))) >= CLEARLY:
        yield fact("lets_out", 1.2 * more)
