import pytest

from durak.coach import KINDS
from durak.coach.course.exercises import exercise
from durak.coach.course.lessons import LESSONS, REMEMBERING
from durak.device.site.manifest import PAGE
from durak.engine import analyse

PIECES = [(name, n) for name, lesson in LESSONS.items() for n in range(len(lesson.advice))]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "number"), PIECES)
def test_a_position_shows_its_advice_and_another_search_agrees(name, number):
    found, advice = exercise(name, number), LESSONS[name].advice[number]
    game = found.game()
    view = game.view(game.to_move)
    assert (found.advice, game.rules) == (advice.__name__, LESSONS[name].rules)
    assert advice(view) == found.choice
    assert {each.move for each in found.answers} == set(view.legal_moves)
    assert any(view.known) == (advice in REMEMBERING)

    scores = {entry.move: entry.score for entry in analyse(view, seed=991)}
    right = {each.move for each in found.answers if each.right}
    assert max(scores, key=scores.get) in right and found.choice.instead not in right
    assert scores[found.choice.move] > scores[found.choice.instead] + 0.02

    for language in "en", "ru":
        words = (PAGE / f"js/i18n/strings/course.{language}.js").read_text(encoding="utf-8")
        assert f'"nudge.{found.advice}"' in words
        why = words.split(f'"why.{found.advice}":')[1].split('"')[1]
        assert "{" not in why.format(**found.choice.named)


@pytest.mark.slow
def test_a_lesson_does_not_run_out_and_gives_a_number_the_same_position_again():
    found = [exercise("take", number) for number in (0, 1, 2, 3, 10**9, 0)]
    assert len({each.record for each in found}) == 5 and found[0] == found[-1]


def test_the_page_has_these_lessons_in_order_and_one_for_every_habit():
    source = (PAGE / "js/coaching/lessons.js").read_text()
    rows = source.split("LESSONS = {\n")[1].split("}")[0].splitlines()
    assert [row.split(":")[0].strip() for row in rows] == list(LESSONS)
    assert sorted("".join(rows).split('"')[1::2]) == sorted(KINDS)
