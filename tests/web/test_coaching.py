from durak import Game

# The cheapest card loses here: only the ace escapes.
TRAP = "6s Ac | 7s | | h | 0"


def lost_game():
    game = Game.from_position(TRAP)
    for move in "6s", "7s/6s", "done":
        game.play(move)
    return game.to_record()


def test_a_hint_gives_the_best_move_and_marks_the_game(api, scored_game):
    hint = api.ask("hint", token=scored_game(TRAP)["token"])
    assert (hint["move"], hint["score"], hint["proven"]) == ("Ac", 1, True)
    assert hint["reason"]["text"]
    after = api.move(hint, hint["move"])["game"]
    assert after["assisted"] and after["scored"]


def test_hint_and_counter_do_not_depend_on_hidden_cards(api, scored_game):
    mine = "6s 7s 8d Ac Kc 9h"
    splits = ["9s Js 6c Qd Kd 7h | 10s Ah 6h", "10s Ah 9s Js 6c Qd | Kd 7h 6h"]
    tokens = [scored_game(f"{mine} | {hidden} | h | 0")["token"] for hidden in splits]
    for route in "hint", "counter":
        first, second = (api.ask(route, token=t) | {"token": None, "game": None} for t in tokens)
        assert first == second


def test_the_counter_deduces_the_last_hand(api, scored_game):
    assert api.ask("counter", token=scored_game(TRAP)["token"])["opponent_hand"] == ["7s"]


def test_a_finished_game_has_no_hint(api, scored_game):
    over = api.ask("resign", token=scored_game(TRAP)["token"])
    assert api.refusal("hint", token=over["token"]) == (409, "game_over")


def test_a_review_arrives_in_pieces_and_ends_with_a_summary(api):
    start = "6s 7s 8d Ac Kc 9h | 9s Js 6c Qd Kd 7h | | h | 0"
    record = api.play_out(api.ask("games", start=start))[-1]["ending"]["record"]
    pieces = [api.ask("review", record=record)]
    while not pieces[-1]["summary"]:
        pieces.append(api.ask("review", record=record, marks=pieces[-1]["marks"]))
    plies = [decision["ply"] for piece in pieces for decision in piece["decisions"]]
    assert len(pieces) > 1
    assert plies == sorted(set(plies)) and len(plies) == pieces[0]["total"]


def test_a_review_leaves_out_the_moves_that_club_made(api):
    pieces = [api.ask("review", record=lost_game(), stood_in_plies=plies) for plies in ([], [0])]
    assert [piece["total"] for piece in pieces] == [1, 0]
    assert api.refusal("review", record=lost_game(), stood_in_plies=[1]) == (422, "bad_stood_in")


def test_a_retry_grades_another_move_from_the_same_position(api):
    assert api.ask("review/retry", record=lost_game(), ply=0, move="6s")["grade"] == "blunder"
    assert api.ask("review/retry", record=lost_game(), ply=0, move="Ac")["loss"] == 0
    assert api.refusal("review/retry", record=lost_game(), ply=3, move="Ac") == (409, "game_over")


def test_a_decision_ranks_its_moves_and_each_proven_line_steps_to_the_end(api):
    moves = api.ask("review/moves", record=lost_game(), ply=0)["moves"]
    assert [(move["move"], move["judgement"]) for move in moves] == [
        ("Ac", "best"),
        ("6s", "blunder"),
    ]
    for move, fool in zip(moves, (1, 0), strict=True):
        frames = api.ask("review/line", record=lost_game(), ply=0, moves=move["line"])["frames"]
        assert [frame["move"] for frame in frames] == [None, *move["line"]]
        assert frames[-1]["events"][-1]["fool"] == fool
    assert api.refusal("review/moves", record=lost_game(), ply=3) == (409, "game_over")
    assert api.refusal("review/line", record=lost_game(), ply=9, moves=[]) == (422, "bad_ply")
    assert api.refusal("review/line", record=lost_game(), ply=0, moves=["take"])[0] == 422


def test_a_bad_record_is_refused_from_inside_the_pool(api):
    assert api.refusal("review", record="hello") == (422, "record_header")


def test_a_day_has_one_puzzle_and_its_solution_is_kept_back(api):
    puzzle = api.ask("puzzles", date="2027-01-04")
    assert puzzle == api.ask("puzzles", date="2027-01-04")
    assert set(puzzle) == {"difficulty", "odds", "record", "view", "frames"}


def test_one_first_move_solves_a_puzzle_and_the_others_are_refuted(api):
    puzzle = api.ask("puzzles", difficulty="easy", number=1)
    steps = {
        move: api.ask("puzzles/moves", record=puzzle["record"], move=move)
        for move in puzzle["view"]["legal_moves"]
    }
    [solution] = [move for move, step in steps.items() if step["correct"]]
    assert all(step["reason"]["text"] for step in steps.values())
    assert steps.pop(solution)["frames"][0]["move"] == solution
    for step in steps.values():
        assert step["better"] == solution
        assert step["view"]["outcome"]["fool"] == puzzle["view"]["seat"]
