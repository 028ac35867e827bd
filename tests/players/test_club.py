import pytest

from durak import Game, Rules, player
from tests.support.tables import LARGER_TABLES, play

DECK = "Kd 6h"


def choice(hands, moves="", deck=DECK, level="club", seed=None, **rules):
    game = play(f"{hands} | {deck} | h | 0", moves, **rules)
    return str(player(level, seed).choose(game.view(game.to_move)))


def finish(game, players):
    for _ in range(2000):
        if game.outcome is None:
            game.play(players[game.to_move].choose(game.view(game.to_move)))
        else:
            return game.outcome
    pytest.fail(f"This game does not end:\n{game.to_record()}")


def test_leads_its_cheapest_card_and_any_plain_card_before_a_trump():
    assert choice("7h As Kc | 6c 7c") == "Kc"


def test_leads_a_cheap_pair_together_but_not_with_a_trump_or_past_the_limit():
    assert choice("7s 7d Ac | 6c 8c") == "7d+7s"
    assert choice("7s 7h Ac | 6c 8c") == "7s"
    assert choice("7s 7d Ac | 6c") == "7d"


def test_beats_with_an_ace_before_the_smallest_trump():
    assert choice("9s 6d | As 7h", "9s") == "As/9s"


def test_picks_up_a_low_card_rather_than_spend_a_top_trump_while_the_deck_lasts():
    assert choice("7s 6d | Ah 6c", "7s") == "take"
    assert choice("Ks 6d | Ah 6c", "Ks") == "Ah/Ks"
    assert choice("7s 6d | Ah 6c", "7s", deck="") == "Ah/7s"


def test_takes_at_once_if_it_cannot_cover_every_attack():
    assert choice("7s 7d | 8s 9s 6c", "7d+7s") == "take"


def test_keeps_for_each_attack_the_card_that_only_it_needs():
    assert choice("7s 7d | 8s 8h 6c", "7d+7s") == "8s/7s"


@pytest.mark.parametrize("answer", ["8s/7s", "take"])
def test_adds_cheap_cards_and_saves_trumps(answer):
    assert choice("7s 7d 7h | 8s 6c 9c", f"7s {answer}") == "7d"
    assert choice("7s 7h | 8s 6c 9c", f"7s {answer}") == "done"
    assert choice("7s 7h | 8s 6c 9c", f"7s {answer}", deck="") == "7h"


def test_transfers_when_that_is_cheap():
    assert choice("7s 9d 10d | 7c 8s", "7s", transfer=True) == ">7c"
    assert choice("7s 9d 10d | 7h 8s", "7s", transfer=True) == "8s/7s"


@pytest.mark.slow
def test_scores_96_percent_against_random_play():
    score = 0
    for seed in range(1000):
        for seat in (0, 1):
            players = [player("random", seed)] * 2
            players[seat] = player("club")
            score += finish(Game.new(50_000 + seed), players).score(seat)
    assert score / 2000 >= 0.96


@pytest.mark.slow
def test_ten_thousand_transfer_games_all_end():
    players, rules = [player("club")] * 2, Rules(transfer=True)
    fools = {finish(Game.new(seed, rules), players).fool for seed in range(10_000)}
    assert fools == {0, 1, None}


def test_the_beginner_overrates_a_pair_but_never_leads_a_top_trump():
    def leads(hand):
        return {choice(f"{hand} | 6c 7c", level="beginner", seed=seed) for seed in range(30)}

    assert leads("6s Ac As") == {"6s", "Ac+As"}
    assert leads("6s Ah As") == {"6s"}


@pytest.mark.parametrize(
    ("pack", "low", "high", "top", "small"),
    [(24, "10s", "Js", "Kh", "Qh"), (36, "9s", "10s", "Qh", "Jh"), (52, "7s", "8s", "Jh", "10h")],
)
def test_what_is_low_and_what_is_a_top_trump_follow_the_pack(pack, low, high, top, small):
    def answer(attack, trump):
        return choice(f"{attack} Ad | {trump} Ac", attack, deck="Kd 9h", pack=pack)

    assert answer(low, top) == "take"
    assert (answer(high, top), answer(low, small)) == (f"{top}/{high}", f"{small}/{low}")


def test_adds_to_another_seat_s_attack():
    assert choice("7s Ad | 8s 9c 6c | 7d 8h", "7s 8s/7s done", seats=3) == "7d"


@pytest.mark.parametrize("rules", LARGER_TABLES)
def test_the_habit_players_finish_a_game_at_every_table(rules):
    for seed in range(5):
        players = [player(("club", "beginner")[seat % 2], seed) for seat in range(rules.seats)]
        assert finish(Game.new(seed, rules), players).reason in ("cards", "repetition")


def test_shows_a_trump_unless_it_can_shed_a_card_worth_shedding():
    showing = {"transfer": True, "show_trump": True}
    assert choice("7s 9d Ks | 7h 8s", "7s", **showing) == "^7h"
    assert choice("7s 9d Ks | 7h 7c 8s", "7s", **showing) == ">7c"
    assert choice("7s 9d Ks | 7h 8c", "7s", **showing) == "^7h"
    assert choice("7s 9d Ks | 7h 8c", "7s", deck="", **showing) == ">7h"
