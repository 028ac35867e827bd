"""Records that end with epaulettes."""

import re
import textwrap
from pathlib import Path

import pytest

from durak import Game, RecordError, Rules

SAMPLE = (Path(__file__).parents[1] / "data" / "records" / "v3-epaulettes.txt").read_text()
HUNG = ", with 2 epaulettes"


def test_version_3_still_reads_and_writes():
    game = Game.from_record(SAMPLE)
    assert game.rules == Rules(seats=6, teams=True, transfer=True, show_trump=True)
    assert (game.outcome.fools, game.outcome.epaulettes, game.to_record()) == ((1, 3, 5), 2, SAMPLE)


@pytest.mark.parametrize(
    "typed",
    [
        SAMPLE.replace("record 3", "record 2").replace(HUNG, ""),
        SAMPLE.replace(HUNG, " (2 epaulets)."),
        SAMPLE.replace("^6h", "^ 6♥"),
        re.sub(r"\b\d:", "", SAMPLE),
        SAMPLE.replace("transfer, teams, show_trump", "teams, проездной"),
        *("\n".join(textwrap.fill(line, n) for line in SAMPLE.splitlines()) for n in (18, 24, 45)),
    ],
)
def test_reading_forgives(typed):
    assert typed != SAMPLE
    assert Game.from_record(typed).to_record() == SAMPLE


def test_epaulettes_that_the_moves_do_not_give_are_refused():
    with pytest.raises(RecordError, match=r"Line 5: .* epaulettes at 3, but the moves give 2"):
        Game.from_record(SAMPLE.replace("2 epaulettes", "3 epaulettes"))
