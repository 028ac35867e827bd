"""A small and a large request for every operation, the same for the same seed."""

import base64
import datetime
import random
from typing import NamedTuple

import durak
from durak.play import games
from durak.play.analysis.board import MAX_EFFORT
from durak.play.daily import deal
from durak.situations import write_situation
from tests.support.games import run

SIZES = {"small": durak.Rules(), "large": durak.Rules(seats=6, pack=52, transfer=True)}
MONDAY, SUNDAY = "2027-01-04", "2027-01-10"
ENDGAMES = {
    "small": "6c 6s 7s | 8s 9s | | h | 0",
    "large": "6c 7c 8d 9d Js Qh | 6d 7d 9c 10s Ks Ah | | h | 0",
}


class Request(NamedTuple):
    operation: str
    body: dict
    game: dict | None = None
    """The request to `games` whose token completes the body, since each host seals its own."""


def _played(rules, seed):
    rng, game = random.Random(seed), durak.Game.new(seed, rules)
    while game.outcome is None:
        game.play(rng.choice(game.legal_moves()))
    return game


def requests(size, seed):
    """Small is early in a game for two. Large is late in a long game for six, played at random."""
    rules, large = SIZES[size], size == "large"
    whole = _played(rules, seed)
    stop = whole.ply * 3 // 4 if large else 12
    ply = next(at for at in range(stop, whole.ply) if len(whole.at(at).legal_moves()) > 1)
    game = whole.at(ply)
    seat, move, record = game.to_move, str(game.legal_moves()[0]), whole.to_record()
    view = game.view(seat)
    text = write_situation(view)
    going_on = {"start": record, "ply": ply, "seat": seat}
    at_ply = {"record": record, "ply": ply}
    line = [str(each) for each in whole.history[ply:][: None if large else 2]]
    file = base64.b64encode(record.encode("utf-16")).decode()
    endgame = durak.Game.from_position(ENDGAMES[size])
    date = SUNDAY if large else MONDAY
    daily = run(games.resign, run(deal, datetime.date.fromisoformat(date))["token"])["ending"][
        "record"
    ]
    return [
        Request("games", going_on if large else {}),
        Request("moves", {"move": move}, going_on),
        Request("resign", {}, going_on),
        Request("take-back", {}, going_on),
        Request("engine", {}),
        Request("daily", {"date": MONDAY, "again": large}),
        Request("counter", {"ply": ply - 1}, going_on),
        Request("replay", {"file": file} if large else {"record": record}),
        Request("review/line", {**at_ply, "moves": line}),
        Request("situations", {**at_ply, "seat": seat}),
        Request("situations/moves", {"text": text, "moves": [move]}),
        Request("daily/master", {"date": date, "record": daily}),
        Request("hint", {}, going_on),
        Request("review", {"record": record, "seat": seat}),
        Request("review/retry", {**at_ply, "move": move}),
        Request("review/moves", at_ply),
        Request("analysis", {"text": text, "effort": MAX_EFFORT if large else 1}),
        Request("analysis/guess", {"text": text}),
        Request("lessons", {"lesson": "lead", "number": seed}),
        Request("puzzles", {"difficulty": "hard" if large else "easy", "number": seed}),
        Request("puzzles/moves", {"record": endgame.to_record(), "move": "6c"}),
    ]
