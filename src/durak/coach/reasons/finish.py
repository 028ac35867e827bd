"""Ideas for the end of the deck and of the game: the face-up card, the last lead, going out."""

from collections.abc import Iterator

from .contrast import Contrast
from .facts import Fact, fact

# A thing is said to go one move's way if it does so in this share of the worlds more.
CLEARLY = 0.35
SURELY = 0.85


def finish_facts(c: Contrast) -> Iterator[Fact]:
    yield from _going_out(c)
    if (card := c.view.face_up) is None:
        return
    seat, ranks = c.view.seat, c.view.rules.cards
    worth = 0.8 + 0.7 * ranks.index(card) / len(ranks)
    drawn = c.share(lambda w: card in w.good.end.hands[seat])
    missed = c.share(lambda w: card not in (*w.bad.end.hands[seat], *w.bad.end.deck))
    if min(drawn, missed) >= SURELY:
        yield fact("wins_face_up", worth, card=card)
    good, bad = c.outlooks
    if good is None or bad is None:
        return
    if (more := _more(good.draws_face_up, bad.draws_face_up)) >= CLEARLY:
        yield fact("nearer_face_up", 0.9 * worth * more, card=card)
    if (more := _more(good.leads_endgame, bad.leads_endgame)) >= CLEARLY:
        yield fact("leads_last", 0.55 * more)


def _more(chance: float | None, than: float | None) -> float:
    return 0 if chance is None or than is None else chance - than


def _going_out(c: Contrast) -> Iterator[Fact]:
    def sooner(seat: int) -> float:
        return c.share(lambda w: seat in w.good.end.out) - c.share(lambda w: seat in w.bad.end.out)

    if (more := sooner(c.view.seat)) >= CLEARLY:
        yield fact("goes_out", 1.7 * more)
    if (more := max(map(sooner, c.partners), default=0)) >= CLEARLY:
        yield fact("partner_out", 1.1 * more)
    if (more := -min(map(sooner, c.opponents))) >= CLEARLY:
        yield fact("lets_out", 1.2 * more)
