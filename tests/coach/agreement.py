"""Reads a review as a player would, and lists whatever in it disagrees with the rest."""

from itertools import pairwise

from durak import analyse
from durak.coach import deal_to_fit
from durak.coach.reviews.accuracy import FOUR_SEATS, HEAD_TO_HEAD
from durak.rules import DONE, TAKE, Defend, Show, Transfer, parse_move, team
from tests.coach.proven_lines import holds_of_the_lines

ERRORS = {"inaccuracy": (0.05, 0.10), "mistake": (0.10, 0.15), "blunder": (0.15, 3)}
# Two searches of one position differ by chance, and this is further than chance takes them.
NOISE = 0.12
RESULTS = {"won": 1, "drew": 0.5, "lost": 0, "resigned": 0, "unfinished": None}


def disagreements(game, review):
    """Each is the claim that does not hold, with the ply that it is about."""
    groups = [(None, check(game, review)) for check in (_whole, _sums, _turning_point, _verdict)]
    for each in review.decisions:
        groups += [(each.ply, check(game, each)) for check in (_figures, _lines, _kind, _reason)]
    groups += [(a.ply, _in_a_row(game, a, b)) for a, b in pairwise(review.decisions)]
    return [(ply, claim) for ply, claims in groups for claim, holds in claims if not holds]


def _whole(game, review):
    decisions, accuracy = review.decisions, review.accuracy
    losses = [each.loss for each in decisions if each.grade]
    plies = {each.ply for each in decisions}
    yield "every decision is the seat's", {game.movers[ply] for ply in plies} <= {review.seat}
    yield "Club's moves are left out", plies.isdisjoint(review.stood_in_plies)
    yield "the result", review.result == (game.outcome and game.outcome.score(review.seat))
    yield "a level comes with an accuracy", (review.level is None) == (accuracy is None)
    if accuracy is not None:
        means = HEAD_TO_HEAD if game.rules.seats == 2 and game.rules.pack < 52 else FOUR_SEATS
        nearest = min(abs(mean - accuracy) for mean in means.values())
        yield "the level is the nearest", abs(means[review.level] - accuracy) == nearest
        yield "an error costs accuracy", not losses or round(accuracy) < 100
        yield "only a loss costs accuracy", accuracy == 100 or any(d.loss for d in decisions)
    if account := review.account:
        yield "errors cost what they lost", max(losses, default=0) <= account.errors + 1e-4
        yield "errors cost no more", account.errors <= sum(losses) + 1e-4
        yield "good luck is good cards", (account.cards - 0.5) * review.luck >= 0
    if decisions and _played_out(game) and not review.stood_in_plies:
        last = decisions[-1]
        yield "the last proof holds to the end", not last.proven or review.result >= last.score


def _sums(game, review):
    by_ply = {each.ply: each for each in review.decisions}
    for habit in review.habits:
        examples = [by_ply[ply] for ply in habit.plies]
        yield "a habit recurs", len(examples) > 1
        yield "its examples are of its kind", {each.slip for each in examples} == {habit.kind}
        yield "it costs what they lost", abs(habit.points - 100 * habit.loss) <= 2 * len(examples)
    yield "a result has a ledger", (review.ledger is None) == (game.outcome is None)
    if sums := review.ledger:
        *terms, end = sums.to_dict().values()
        yield "the ledger adds up", sum(filter(None, terms)) == end == 100 * review.result
        yield "it holds the habits", -sums.moves >= sum(each.points for each in review.habits)


def _played_out(game):
    return game.outcome is not None and game.outcome.reason != "resignation"


def _turning_point(game, review):
    errors = [each for each in review.decisions if each.grade]
    turn = next((each for each in review.decisions if each.ply == review.turning_point), None)
    yield "the turning point is a decision", (turn is None) == (review.turning_point is None)
    if errors:
        yield (
            "it is the costliest error",
            turn in errors and turn.loss == max(e.loss for e in errors),
        )
    elif turn:
        yield "only a game played out turns without an error", _played_out(game)
        later = [each.best_score for each in review.decisions if each.ply > turn.ply]
        before, after = turn.best_score, [*later, review.result][0]
        yield (
            "it turned towards the result",
            abs(review.result - after) < abs(review.result - before),
        )


def _verdict(game, review):
    code, account = review.verdict.code, review.account
    first_word = code.split("_")[0]
    yield "the verdict names the result", RESULTS.get(first_word, review.result) == review.result
    given_up = game.outcome is not None and not _played_out(game)
    yield "a game given up says so", ("resigned" in code) == given_up
    if code == "stand_in_erred":
        yield (
            "Club stood in and the player did not escape",
            review.stood_in_plies and review.result < 1,
        )
    if first_word not in ("won", "drew", "lost"):
        return
    let_go = {each.best_score for each in review.decisions if each.grade and each.proven}
    sums, erred = review.ledger, bool(review.habits) or any(d.grade for d in review.decisions)
    luck, mine, theirs = (sums.deal or 0) + (sums.draws or 0), -sums.moves, sums.opponent or 0
    # A figure for luck is of the same game as the cards' share, so they must lean the same way.
    cards = account.cards if account else 0.5
    good, bad = luck > 0 and cards > 0.55, luck < 0 and cards < 0.45
    yield (
        code,
        {
            "won_by_cards": good and luck > theirs,
            "won_by_play": theirs > max(luck, 0),
            "won_by_both": good and theirs > 0,
            "won_by_blunder": theirs >= 50,
            "won_by_missed_draw": theirs >= 50,
            "won_soundly": not erred,
            "won_with_errors": erred,
            "lost_by_cards": bad and not erred,
            "lost_by_play": erred and mine > -luck,
            "lost_by_both": bad and erred,
            "lost_by_blunder": 1 in let_go,
            "lost_by_missed_draw": let_go == {0.5},
            "lost_soundly": not erred,
            "lost_with_errors": erred,
            "drew_by_blunder": 1 in let_go,
            "drew_by_their_blunder": theirs >= 50,
            "drew_lucky": good,
            "drew_unlucky": bad,
            "drew_even": account and abs(cards - 0.5) < (0.12 if game.rules.seats == 2 else 0.15),
        }[code],
    )
    if any(score > review.result for score in let_go):
        yield "a proven result that was let go is the cause", "blunder" in code or "missed" in code


def _figures(game, each):
    yield "the move is the one played", game.history[each.ply] == each.move
    yield "the loss is the difference", abs(each.best_score - each.score - each.loss) < 2e-4
    yield "chances are from 0 to 1", 0 <= each.score <= each.best_score <= 1
    yield (
        "best is no loss",
        (each.judgement == "best") == (not each.loss) == (each.move == each.best),
    )
    middle = (each.best_score + each.score) / 2
    weight = each.loss / max(4 * middle * (1 - middle), 1 / 3)
    yield "good is a small loss", each.judgement != "good" or weight < 0.05
    yield (
        "an error has a grade",
        each.grade == (each.judgement if each.judgement in ERRORS else None),
    )
    if each.grade:
        least, most = ERRORS[each.grade]
        yield "the grade fits the loss", least <= weight < most and each.loss > each.error
    if each.proven:
        yield "a proof is exact", not each.error and {each.score, each.best_score} <= {0, 0.5, 1}
        yield "a proof is never too close to call", each.judgement != "unsure"


def _in_one_go(game, ply, line):
    """The moves of a line that the seat makes in this bout before anyone else has a turn."""
    replay, moves = game.at(ply), []
    for move in line:
        if replay.to_move != game.movers[ply] or (moves and not replay.state.table):
            break
        replay.play(move)
        moves.append(move)
    return moves


def _by_the_solver(game, seat):
    """A line may also stop where two are left with a long endgame."""
    if game.rules.seats - len(game.state.out) == 2:
        best = analyse(game.view(game.to_move), 0, 1_000_000)[0]
        return best.score if game.to_move in team(seat, game.rules) else 1 - best.score
    return None


def _lines(game, each):
    seat = game.movers[each.ply]
    yield (
        "each line starts with its move",
        (each.line[0], each.best_line[0]) == (each.move, each.best),
    )
    if each.proven:
        for line, score in (each.line, each.score), (each.best_line, each.best_score):
            replay = deal_to_fit(game.at(each.ply), line).copy()
            for move in line:
                replay.play(move)
            # At a larger table a line stops once the seat is safe.
            safe = seat in replay.state.out and not game.rules.teams
            result = replay.outcome.score(seat) if replay.outcome else 1 if safe else None
            if result is None and game.rules.seats > 2:
                result = _by_the_solver(replay, seat)
            yield "a proven line ends as proven", result == score
    if each.grade:
        better, played = (_in_one_go(game, each.ply, line) for line in (each.best_line, each.line))
        yield "the best line does not hold the error", each.move not in set(better) - {TAKE, DONE}
        yield "the two lines differ in more than order", set(better) != set(played)


def _kind(game, each):
    yield "an error has a kind", (each.kind is None) == (each.grade is None)
    yield "an error is a slip", each.kind in (None, each.slip)
    if not each.slip:
        return
    state, seat = game.at(each.ply).state, game.movers[each.ply]
    better, played = (_in_one_go(game, each.ply, line) for line in (each.best_line, each.line))
    trumps = [
        [card for move in moves for card in move.cards if card.suit is state.trump]
        for moves in ([each.move], played, better)
    ]
    yield (
        each.slip,
        {
            "early_trump": state.deck and set(trumps[0]) - set(trumps[2]),
            "missed_throw_in": each.move == DONE or set(each.move.cards) < set(each.best.cards),
            "costly_throw_in": state.table and each.move.cards,
            "needless_take": each.move == TAKE,
            "costly_defence": isinstance(each.move, Defend) and each.best == TAKE,
            "wrong_defence": isinstance(each.move, Defend) and isinstance(each.best, Defend),
            "wrong_lead": not state.table,
            "missed_transfer": isinstance(each.best, Transfer | Show),
            "wrong_transfer": isinstance(each.move, Transfer | Show),
            "endgame": not state.deck,
            "face_up": state.deck,
            "forgot_pickup": each.move.cards and any(game.at(each.ply).view(seat).known),
            "fed_rank": isinstance(each.move, Defend) and isinstance(each.best, Defend),
            "wasted_pair": len({card.rank for card in state.hands[seat]}) < len(state.hands[seat]),
        }[each.slip],
    )


def _reason(game, each):
    if not (reason := each.reason):
        yield "an error has a reason", not each.grade
        return
    code, params = reason.code, reason.params
    view = game.at(each.ply).view(game.movers[each.ply])
    named = params.get("move", str(each.best)), params.get("other", str(each.move))
    yield "the reason names the two moves", named == (str(each.best), str(each.move))
    if code.startswith("line_"):
        yield code, holds_of_the_lines(view, code, params, each.best_line, each.line)
    for name in {"threat", "beaters"} & set(params):
        named = set(parse_move(params[name]).cards)
        yield (
            f"{code} names cards that others may hold",
            named <= set(view.unseen).union(*view.known) - set(view.hand),
        )


def _in_a_row(game, first, second):
    if first.proven and second.proven:
        yield "a proven result is not lost between moves", second.best_score >= first.score
    if second.ply == first.ply + 1 and first.move != DONE:
        apart = abs(first.score - second.best_score)
        yield "a move is worth its best continuation", apart <= NOISE + first.error
