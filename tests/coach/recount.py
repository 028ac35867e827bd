"""Checks a reason without the coach's code or the search's counts, by playing with the referee."""

from itertools import takewhile
from statistics import fmean

import numpy as np

from durak import Game, analyse
from durak.engine.encoding import ALL_RANKS, card_numbers
from durak.engine.general.beliefs import Beliefs
from durak.players.club import ClubPlayer, cheapest_cover
from durak.rules import (
    DONE,
    TAKE,
    Attack,
    Defend,
    Show,
    Transfer,
    beats,
    parse_card,
    parse_move,
    play,
)
from durak.rules.start import Start
from durak.rules.view import state_of

# A counted figure's name in `_count`, and whether more of it is good for the mover.
MORE_IS_BETTER = {
    "they_add": False,
    "they_beat": False,
    "they_transfer": False,
    "they_take": True,
    "you_take": False,
    "face_up": True,
    "last_lead": True,
    "cards_shed": True,
    "cards_taken": False,
    "their_cards_taken": True,
    "cards_taken_later": False,
    "trumps_spent": False,
    "their_trumps_spent": True,
    "trumps_left": True,
    "their_trumps_left": False,
}
AT_ONCE = ("they_add", "they_beat", "they_transfer")
AT_THE_DECKS_END = ("face_up", "last_lead")
LATER = ("trumps_left", "their_trumps_left")
DEALS = (16, 160)
CHANCES = (*AT_ONCE, *AT_THE_DECKS_END, "they_take", "you_take")


class Eager(ClubPlayer):
    """Adds any plain card and beats whatever it can, as the search expects at a larger table."""

    def add(self, view):
        singles = (move for move in view.legal_moves if len(move.cards) == 1)
        plain = [move for move in singles if move.cards[0].suit is not view.trump]
        return plain[0] if plain else DONE if view.deck_size or view.taking else super().add(view)

    def defend(self, view):
        move = super().defend(view)
        return next(iter(cheapest_cover(view)), TAKE) if move == TAKE else move


def is_true(view, reason, better, other):
    """Whether the reason holds of the two entries, and favours the better one.

    The players here are not quite the search's, and head to head the deals are even. So a counted
    reason must lean the same way, and need not have the same figures.
    """
    code, params = reason.code, reason.params
    named = params.get("move", str(better.move)), params.get("other", str(other.move))
    if named != (str(better.move), str(other.move)):
        return False
    if code == "avoids_take":
        taken = (recount(view, "you_take", better, deals) for deals in DEALS)
        return other.move == TAKE and params["a"] > 0 and any(tenths < 10 for tenths in taken)
    if code in MORE_IS_BETTER:
        sign = 1 if MORE_IS_BETTER[code] else -1
        # A small difference may be lost in the noise of a few deals, and then many decide.
        gaps = (recount(view, code, better, n) - recount(view, code, other, n) for n in DEALS)
        return sign * (params["a"] - params["b"]) > 0 and any(sign * gap > 0 for gap in gaps)
    if code.startswith("line_"):
        return holds_of_the_lines(view, code, params, better.line, other.line)
    return _holds_of_the_cards(view, code, params, better, other)


def recount(view, code, entry, deals):
    """A reason's figure for one move, with the rest of its turn: in tenths for a chance."""
    line = entry.line or [entry.move]
    mean = fmean(_count(game, code, line, n % 2) for n, game in enumerate(_deal(view, deals)))
    return 10 * mean if code in CHANCES else mean


def _deal(view, deals):
    """At a larger table, a few hidden cards can decide a bout, so it deals as the search does."""
    if view.rules.seats == 2:
        yield from (Game.from_view(view, seed) for seed in range(deals))
        return
    numbers = card_numbers(view.trump, ALL_RANKS)
    cards = {number: card for card, number in numbers.items()}
    for world in Beliefs(view, np.array([1])).sample(deals):
        hands = [[c for n, c in cards.items() if hand >> n & 1] for hand in world["hands"].tolist()]
        deck = [cards[number] for number in world["deck_order"][: view.deck_size][::-1]]
        yield Game(Start(state_of(view, tuple(hands[: view.rules.seats]), tuple(deck))))


def _count(game, code, line, by_habit):
    seat, before = game.to_move, game.state
    others = [each for each in range(game.rules.seats) if each != seat]
    # At a larger table the search expects habits of the others in half of its worlds.
    habitual = others if by_habit and len(others) > 1 else ()
    game.play(line[0])
    for move in line[1:]:
        # The bout is played to its end below, so a Done that may close it is left until then.
        if game.to_move != seat or not game.state.table or move == DONE:
            break
        game.play(move)
    if code == "they_add":
        table = game.state.table
        ranks = {card.rank for pair in table for card in pair if card}
        held = {card.rank for each in others for card in game.state.hands[each]}
        return len(table) < game.state.limit and bool(ranks & held)
    if code == "they_transfer":
        return any(isinstance(each, Transfer | Show) for each in game.legal_moves())
    if code == "they_beat":
        attacks = [attack for attack, defence in game.state.table if not defence]
        return _covers(game.state.hands[game.state.defender], attacks, before.trump)
    if code == "cards_taken_later":
        taken = 0
        while game.outcome is None and seat not in game.state.out:
            held = _play_on(game, habitual).hands[seat]
            taken += len(set(game.state.hands[seat]) - set(held))
        return taken

    last = before
    while game.state.table:
        last = _play_on(game, habitual)
    if code in AT_THE_DECKS_END + LATER:
        bouts = 0
        while game.state.deck and (code in AT_THE_DECKS_END or bouts < 2):
            _play_on(game, habitual)
            bouts += not game.state.table
    hands, taker = game.state.hands, last.defender if last.taking else None
    laid = {card for pair in last.table for card in pair if card}
    gone = laid - set(before.hands[taker] if last.taking else ())
    mine = gone & set(before.hands[seat])
    theirs = gone & {card for each in others for card in before.hands[each]}

    def trumps(cards):
        return sum(card.suit is before.trump for card in cards)

    return {
        "they_take": taker in others,
        "you_take": taker == seat,
        "face_up": before.deck[-1:] and before.deck[-1] in hands[seat],
        "last_lead": game.state.attacker == seat,
        "cards_shed": len(mine),
        "cards_taken": len(gone) * (taker == seat),
        "their_cards_taken": len(gone) * (taker in others),
        "trumps_spent": trumps(mine),
        "their_trumps_spent": trumps(theirs),
        "trumps_left": trumps(hands[seat]),
        "their_trumps_left": sum(trumps(hands[each]) for each in others),
    }[code]


def _play_on(game, habitual):
    """One move. Returns the state before it."""
    before, view = game.state, game.view(game.to_move)
    by_habit = len(view.legal_moves) == 1 or view.seat in habitual
    game.play(Eager().choose(view) if by_habit else analyse(view, 0, 1)[0].move)
    return before


def _covers(hand, attacks, trump):
    return not attacks or any(
        beats(card, attacks[0], trump) and _covers(set(hand) - {card}, attacks[1:], trump)
        for card in hand
    )


def _holds_of_the_cards(view, code, params, better, worse):
    move, other = better.move, worse.move
    card = parse_card(params["card"]) if "card" in params else None
    cards = set(parse_move(params["cards"]).cards) if "cards" in params else None
    kept = card in other.cards and card not in move.cards
    match code:
        case "take_cannot_cover":
            attacks = [attack for attack, defence in view.table if not defence]
            return move == TAKE and not _covers(view.hand, attacks, view.trump)
        case "attack_unbeatable":
            hands = [Game.from_view(view, seed).state.hands[view.defender] for seed in range(200)]
            beaten = {
                laid
                for laid in move.cards + other.cards
                if any(_covers(hand, [laid], view.trump) for hand in hands)
            }
            return card in move.cards and card not in beaten and beaten >= set(other.cards)
        case "keeps_trump":
            return (
                kept and card.suit is view.trump and view.trump not in {c.suit for c in move.cards}
            )
        case "keeps_high":
            return kept and all(c.rank < card.rank for c in set(move.cards) - set(other.cards))
        case "keeps_card":
            return kept
        case "keeps_pair":
            alike = (
                len(cards) == 2 and len({c.rank for c in cards}) == 1 and cards <= set(view.hand)
            )
            return alike and not cards & set(move.cards) and len(cards & set(other.cards)) == 1
        case "sheds":
            return cards <= _added(better.line) - _added(worse.line)
    raise AssertionError(f"Nothing checks {code}.")


def _added(line):
    return {
        card for move in takewhile(lambda m: isinstance(m, Attack), line) for card in move.cards
    }


def holds_of_the_lines(view, code, params, good_line, bad_line):
    me, card = view.seat, parse_card(params["card"]) if "card" in params else None
    (good, won), (bad, lost) = _bouts(view, good_line), _bouts(view, bad_line)
    if won.outcome.score(me) <= lost.outcome.score(me):
        return False

    def takes(bouts, mine):
        steps = [step for bout in bouts for step in bout]
        return [state for state, move in steps if move == TAKE and (state.to_move == me) == mine]

    def forced(states):
        return any(
            (card, None) in s.table and not _covers(s.hands[s.to_move], [card], s.trump)
            for s in states
        )

    match code:
        case "line_throw_in":
            thrown = any(isinstance(m, Attack) and card in m.cards for _, m in bad[0])
            shown = {c.rank for pair in good[0][-1][0].table for c in pair if c}
            return thrown and card.rank not in shown
        case "line_they_take":
            return forced(takes(good[:1], False)) and all(move != TAKE for _, move in bad[0])
        case "line_you_take":
            return forced(takes(bad, True)) and not takes(good, True)
        case "line_keeps":
            use = Defend(card, parse_card(params["attack"]))
            used = any(s.to_move == me and move == use for bout in good[1:] for s, move in bout)
            laid = next(m for bout in good for s, m in bout if card in m.cards)
            spent = card in bad_line[0].cards and card not in _after(bad[0]).hands[me]
            return used and laid == use and spent and card not in good_line[0].cards
        case "line_draws_out":
            ends = [_after(bouts[0]) for bouts in (good, bad)]
            theirs = any(card in hand for seat, hand in enumerate(ends[1].hands) if seat != me)
            return (
                card.suit is view.trump
                and card not in view.hand
                and theirs
                and card in ends[0].discard
            )
        case "line_sheds":
            return card in set(view.hand) & set(lost.hands[me]) - set(_after(good[0]).hands[me])
        case "line_lead":
            return good[1][0][0].to_move == me != bad[1][0][0].to_move
        case "line_left":
            return (
                me in lost.outcome.fools and "+".join(map(str, lost.hands[me])) == params["cards"]
            )
        case "line_draw":
            return (won.outcome.score(me), lost.outcome.score(me)) == (1, 0.5)
    raise AssertionError(f"Nothing checks {code}.")


def _after(bout):
    return play(*bout[-1])[0]


def _bouts(view, line):
    """Each bout's moves with the states before them, and the last state."""
    game, bouts = Game.from_view(view, 0), []
    for move in line:
        if not bouts or not game.state.table:
            bouts.append([])
        bouts[-1].append((game.state, move))
        game.play(move)
    return bouts, game.state
