"""Checks a reason that is read from two proven lines, by playing both with the referee."""

from durak import Game
from durak.rules import TAKE, Attack, Defend, parse_card, play
from tests.coach.replays import covers


def holds_of_the_lines(view, code, params, good_line, bad_line):
    me, card = view.seat, parse_card(params["card"]) if "card" in params else None
    (good, won), (bad, lost) = _bouts(view, good_line), _bouts(view, bad_line)
    # At a larger table the better line stops once the seat is out.
    best = 1 if me in won.out and not won.outcome else won.outcome.score(me)
    if best <= lost.outcome.score(me):
        return False

    def takes(bouts, mine):
        steps = [step for bout in bouts for step in bout]
        return [state for state, move in steps if move == TAKE and (state.to_move == me) == mine]

    def forced(states):
        return any(
            (card, None) in s.table and not covers(s.hands[s.to_move], [card], s.trump)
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
        case "line_sheds" | "line_now":
            return card in set(view.hand) & set(lost.hands[me]) - set(_after(good[0]).hands[me])
        case "line_lead":
            return good[1][0][0].to_move == me != bad[1][0][0].to_move
        case "line_left":
            return (
                me in lost.outcome.fools and "+".join(map(str, lost.hands[me])) == params["cards"]
            )
        case "line_partner_left":
            return me in lost.outcome.fools and not lost.hands[me]
        case "line_draw":
            return (best, lost.outcome.score(me)) == (1, 0.5)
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
