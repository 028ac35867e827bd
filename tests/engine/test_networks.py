"""What the networks are told, and their files."""

import random
from pathlib import Path

import numba
import numpy as np
import pytest

from durak import Game, Rules
from durak.engine import weight_files, weights
from durak.engine.encoding import encode_cards, encode_move, encode_state
from durak.engine.endgames import new_solver
from durak.engine.kernel.networks import features, matchups
from durak.engine.kernel.networks.evaluation import rate_first_moves
from durak.engine.kernel.networks.features import critic_features, move_features, policy_features
from durak.engine.kernel.networks.matchups import leads, plain_bout, surplus
from durak.engine.kernel.solver.open_scores import score_open
from durak.rules import Suit, parse_cards
from tests.support.tables import play, random_game

SAMPLES = Path(__file__).parents[1] / "data/weights"
EARLY_DECK, LATE_DECK = "7s 8s 9s 7c Kc Ac Kd 7h 8h 6h", "7s Kd 7h 6h"
GUARD = 64


@numba.njit
def describe(p, codes, critic, policy, moves):
    critic_features(p, critic)
    policy_features(p, policy)
    for i in range(len(codes)):
        move_features(p, codes[i], moves[i])


def rows_of(game):
    """The critic's, the policy's and the moves' rows, in arrays longer than the kernel's."""
    codes = np.array([encode_move(move, game.state.trump) for move in game.legal_moves()])
    critic, policy = np.zeros((2, features.MAX_FEATURES + GUARD), np.int16)
    moves = np.zeros((len(codes), features.MOVE_FEATURES + GUARD), np.int16)
    describe(encode_state(game.state), codes, critic, policy, moves)
    return critic, policy, moves


def games_under_way():
    """Random play takes a great deal, and so reaches the largest hands."""
    for seed in range(30):
        for game in random_game(seed, Rules(transfer=seed % 2 == 1)):
            if game.outcome is None:
                yield game


def test_every_feature_has_a_row_and_every_list_fits():
    for game in games_under_way():
        critic, policy, moves = rows_of(game)
        for rows, most in (critic, features.CRITIC_ROWS), (policy, features.POLICY_ROWS):
            assert not rows[features.MAX_FEATURES - 1 :].any()
            assert 0 <= rows.min() <= rows.max() < most
        assert not moves[:, features.MOVE_FEATURES :].any()
        assert 0 <= moves.min() <= moves.max() < features.MOVE_ROWS


def test_the_policy_is_told_nothing_that_its_player_cannot_see():
    rng, critic_differs = random.Random(1), 0
    for game in games_under_way():
        if len(game.state.deck) > 1:
            real = rows_of(game)
            other = rows_of(Game.from_view(game.view(game.to_move), rng.getrandbits(32)))
            assert np.array_equal(real[1], other[1])
            assert np.array_equal(real[2], other[2])
            critic_differs += not np.array_equal(real[0], other[0])
    assert critic_differs > 100


@numba.njit
def stand(lead, hand, other):
    return plain_bout(lead, hand, other), leads(hand, other), surplus(hand, other)


def test_a_hand_s_standing_is_counted_as_a_player_would():
    def of(lead, hand, other):
        return stand(*(encode_cards(parse_cards(c), Suit.HEARTS) for c in (lead, hand, other)))

    # The 9♠ beats the 7♠, and the 9♦ that it lets in must be taken. That leaves two ranks to lead.
    bout, ranks, left = of("7s", "7s 9d Kc 6h", "9s Ac 8d")
    assert bout == 2
    # The nine and the trump cannot be beaten, and the seven and the king can be, in suit.
    assert ranks == 2 * 24 + 0 * 6 + 2
    assert left == 1 * 4 + 1
    # With a trump for the nine the defence holds. Two ranks are left, and it has no trump.
    bout, ranks, _ = of("7s", "7s 9d Kc 6h", "9s Ac Qh")
    assert bout == 6 + 2 * 3 + 0 < matchups.BOUTS
    assert ranks == 0 * 24 + 1 * 6 + 3


@pytest.mark.parametrize(
    ("sample", "deck", "score", "ratings"),
    [
        ("v1.npz", EARLY_DECK, 0.763854, {"10c": 0, "6s": -0.01185, "Ah": -0.30619}),
        ("v1.npz", LATE_DECK, 0.911976, {"10c": -0.04038, "6s": 0, "Ah": -0.41142}),
        ("v1.npz", "", 0.999901, {"10c": 0, "6s": -0.0612, "Ah": -0.37992}),
        # To be small, this sample keeps only the rows that these positions use.
        ("v2.npz", EARLY_DECK, 0.753651, {"10c": 0, "6s": -0.02332, "Ah": -0.31168}),
        ("v2.npz", LATE_DECK, 0.906476, {"10c": -0.05304, "6s": -0.02579, "Ah": -0.46482}),
        ("v2.npz", "", 1, {"10c": 0, "6s": -0.15151, "Ah": -0.29801}),
    ],
)
def test_weights_of_each_version_give_what_they_first_gave(sample, deck, score, ratings):
    """But for the second layer's rounding, which moves a figure by 0.004 at worst."""
    networks = weights.load(SAMPLES / sample)
    game = play(f"6s 10c 10d Jc Ah 9h | Qc Qs 6d 7d Jh 8d | {deck} | h | 0")
    positions, scores = np.array([encode_state(game.state)]), np.empty(1)
    score_open(networks, positions, 0, *new_solver(2), scores)
    assert scores[0] == pytest.approx(score, abs=0.003)
    codes = np.array([encode_cards(parse_cards(card), Suit.HEARTS) for card in ratings])
    rated = np.empty(len(codes))
    rate_first_moves(networks, positions[0], codes[:0], codes, rated)
    assert rated.tolist() == pytest.approx(list(ratings.values()), abs=0.005)


def test_weights_are_saved_whole_and_a_later_version_is_refused(tmp_path):
    weights.save(weights.shipped(True), tmp_path / "saved.npz")
    assert weights.load(tmp_path / "saved.npz").tobytes() == weights.shipped(True).tobytes()
    np.savez(tmp_path / "later.npz", version=3)
    with pytest.raises(ValueError, match="version 3"):
        weights.load(tmp_path / "later.npz")


def test_packed_weights_are_smaller_and_read_the_same(tmp_path):
    version, arrays = weight_files.read(SAMPLES / "v2.npz", 2)
    arrays["odd rows"] = np.array([[0, 0], [-32767, 32767], [-24, 40]], np.int16)
    weight_files.write_packed(tmp_path / "packed.npz", version, arrays)
    same, unpacked = weight_files.read(tmp_path / "packed.npz", 2)
    assert (tmp_path / "packed.npz").stat().st_size < (SAMPLES / "v2.npz").stat().st_size
    assert (version, list(arrays)) == (same, list(unpacked))
    for key, array in arrays.items():
        assert array.dtype == unpacked[key].dtype
        assert np.array_equal(array, unpacked[key])


def test_floats_are_rounded_to_a_layer_s_steps_and_do_not_wrap_round():
    critic = weights.blank_networks()["critics"][0]
    weights.fill(critic, "second", np.array([[0.5], [-1 / 10_000], [5.0], [-5.0]]))
    assert critic["second"][:5, 0].tolist() == [4096, -1, 32767, -32767, 0]


def test_the_package_s_weights_are_within_twelve_megabytes():
    files = list(weights.shipped_path(False).parent.iterdir())
    assert len(files) == 4
    assert sum(file.stat().st_size for file in files) <= 12_000_000
