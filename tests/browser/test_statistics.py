"""Results, streaks and charts, counted from the games on the device."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, fits_sideways, kept_game, open_screen, store, unfold

GAMES = [
    {"outcome": "escaped", "figures": {"accuracy": 40, "level": "club", "cards": 0.2}},
    {"outcome": "escaped", "transfer": True},
    {"outcome": "escaped", "cleared": True, "accuracy": 87, "luck": -0.3},
    {
        "outcome": "fool",
        "level": "master",
        "figures": {"accuracy": 70, "level": "expert", "cards": 0.6},
    },
    {"outcome": "drawn"},
    {"outcome": "escaped", "transfer": True},
    {"outcome": "fool", "assisted": True, "figures": {"accuracy": 100, "cards": 1}},
    {"outcome": "fool", "scored": False, "figures": {"accuracy": 100, "cards": 1}},
]
WORD_BOXES = """cells => cells.map((cell) => {
    const words = new Range();
    words.selectNodeContents(cell);
    return words.getBoundingClientRect().toJSON();
})"""


def open_statistics(page):
    games = [kept_game(f"g{n}", at=n, **fields) for n, fields in enumerate(GAMES)]
    store(page, {key: text for game in games for key, text in game.items()})
    return open_screen(page, "statistics")


def test_results_and_streaks_by_level_and_game(page):
    stats = open_statistics(page)
    games_score_streak_best = stats.get_by_role("definition")
    expect(games_score_streak_best).to_have_text(["6", "75%", "1", "3"])
    expect(stats.locator("tbody :is(th, td)")).to_have_text(
        "Club 4 0 1 90% Master 0 1 0 0% Assisted 0 1 0 0%".split()  # noqa: SIM905
    )
    stats.get_by_label("Transfer").check()
    expect(games_score_streak_best).to_have_text(["2", "100%", "2", "2"])
    stats.get_by_label("Level").select_option("Master")
    expect(stats).to_contain_text("No games here yet")


def test_the_rating_stands_among_the_levels_and_says_that_it_is_unsure(page):
    expect(open_screen(page, "statistics")).to_contain_text("to get one")
    rating = open_statistics(page).get_by_role("region", name="Your rating")
    expect(rating).to_contain_text("still settling")
    expect(rating).to_contain_text("After 6 games")
    unfold(page, "The ladder")
    rungs = [text.split()[-2:] for text in rating.get_by_role("listitem").all_text_contents()]
    assert rungs == sorted(rungs, key=lambda rung: -int(rung[1]))
    names = [name for name, _ in rungs]
    assert names.index("Master") < names.index("You") < names.index("Club")


def test_accuracy_and_luck_are_charted_apart_from_the_old_scale(new_page):
    stats = open_statistics(new_page(**PHONE))
    for title, words in [("Accuracy", "55% over 2 reviewed games"), ("Luck", "40% over 2")]:
        figure = stats.get_by_role("figure").filter(has_text=title)
        expect(figure).to_contain_text(words)
        first, second = (dot.bounding_box() for dot in figure.locator(".chart-dot").all())
        assert first["x"] < second["x"]
        assert first["y"] > second["y"]
    expect(stats).not_to_contain_text("Most like")
    unfold(stats, "Figures on the old scale")
    old = stats.get_by_role("figure").filter(has_text="old scale")
    expect(old).to_contain_text(["87% in 1 reviewed game", "−30 in 1 reviewed game"])
    assert fits_sideways(stats)


@pytest.mark.parametrize(
    ("accuracies", "words"),
    [
        ([0, 80] * 3, "40% over 6 reviewed games. Most like Beginner."),
        ([0] * 10 + [80] * 10, "40% over 20 reviewed games. Lately 80%. Most like Expert."),
    ],
)
def test_the_level_is_that_of_the_figure_before_it(page, accuracies, words):
    entries = {}
    for n, accuracy in enumerate(accuracies):
        figures = {"accuracy": accuracy, "level": "expert" if accuracy else "random"}
        entries |= kept_game(f"g{n}", at=n, figures=figures)
    store(page, entries)
    expect(open_screen(page, "statistics").get_by_role("figure")).to_contain_text(words)


def test_a_fold_stays_as_it_was_left_when_a_filter_draws_it_again(page):
    stats = open_statistics(page)
    unfold(stats, "Figures on the old scale")
    stats.get_by_label("Level").select_option("Club")
    expect(stats.get_by_text("87% in 1 reviewed game")).to_be_visible()
    page.reload()
    unfold(stats, "Figures on the old scale")
    stats.get_by_label("Throw-in").check()
    expect(stats.locator("[data-fold=old]")).to_have_js_property("open", False)


def test_tables_are_counted_apart_and_a_larger_one_has_no_luck(page):
    four = kept_game("four", seats=4, fool=2, figures={"accuracy": 70})
    store(page, kept_game("two", outcome="fool", figures={"cards": 0.6}) | four)
    stats = open_screen(page, "statistics")
    expect(stats.get_by_role("definition")).to_have_text(["1", "0%", "0", "0"])
    stats.get_by_label("Table").select_option(label="4 players")
    expect(stats.get_by_role("definition")).to_have_text(["1", "100%", "1", "1"])
    expect(stats).to_contain_text("as good as the rest scores 75%")
    expect(stats.get_by_role("figure")).to_contain_text("70% in 1 reviewed game")
    expect(stats).not_to_contain_text("Luck")
    expect(stats.get_by_role("button", name="Review")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_headings_stay_whole_and_apart_on_the_smallest_phone(new_page, locale):
    page = new_page(**PHONE, locale=locale)
    store(page, kept_game("one") | kept_game("helped", assisted=True))
    for name in ["scores", "statistics"]:
        opened = open_screen(page, name)
        words = opened.locator("th[scope=col]:not(:first-child)").evaluate_all(WORD_BOXES)
        assert len(words) >= 3
        assert all(right["left"] - left["right"] >= 6 for left, right in pairwise(words)), name
        assert opened.locator("h2").evaluate("title => title.scrollWidth <= title.clientWidth")
        assert fits_sideways(opened)
    expect(opened.get_by_role("term").first).to_have_text({"en": "Game", "ru": "Партия"}[locale])
