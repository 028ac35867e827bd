"""The page can word whatever is wrong with a situation."""

from durak.play.analysis.moving import SENTENCES as MOVING
from durak.situations.errors import SENTENCES
from tests.page.test_codes import unworded


def test_every_fault_and_doubt_has_words_in_the_page():
    assert not unworded("error", [*SENTENCES, *MOVING, "short_hand", "odd_discard"])
