"""The lessons, played against the real engine."""

import pytest
from playwright.sync_api import expect

from durak.coach.course.exercises import exercise
from tests.browser.device import (
    call,
    entry,
    faces,
    fits_sideways,
    kept_game,
    open_screen,
    press,
    screen,
    store,
    unfold,
)
from tests.browser.table import PHONE, Table
from tests.coach.helpers import case

pytestmark = pytest.mark.usefixtures("engine_ready")


def begin(page, lesson, course=None, **settings):
    kept = {"durak.settings": entry({"speed": "instant", **settings})}
    store(page, kept | ({"durak.course": entry(course, 4)} if course else {}))
    place = open_screen(page, "course", lesson)
    place.locator(".lesson-idea .primary").click()
    return place


def make(place, move):
    """A move that lays one card, or none."""
    expect(place.locator(".felt")).to_have_attribute("data-phase", "your-move")
    if move.cards:
        place.locator(f".hand button[data-card='{move.cards[0]}']").press("Enter")
    else:
        press(place, str(move).title())


def test_a_lesson_is_learnt_by_four_first_tries_and_leads_to_the_next(new_page):
    page = new_page(**PHONE)
    place, first = begin(page, "take"), exercise("take", 0).choice
    make(place, first.instead)
    expect(place).to_contain_text("There is a better move")
    page.reload()
    make(place, first.move)
    expect(place).to_contain_text("Only first tries fill a dot")
    for number in range(1, 5):
        expect(place.locator(".filled")).to_have_count(number - 1)
        press(place, "Next position")
        make(place, exercise("take", number).choice.move)
        for part in ".puzzle-verdict.right", ".idea", ".puzzle-controls .primary", ".zone.table":
            expect(place.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(place).to_contain_text("the lesson is learnt")
    assert fits_sideways(place)
    press(place, "Next lesson")
    expect(place.get_by_role("heading", name="Pairs")).to_be_visible()
    expect(open_screen(page, "course").locator(".learnt")).to_contain_text("When to take")


def test_the_answer_is_shown_on_the_table_and_failed_requests_lose_nothing(page):
    page.route("**/api/lessons", lambda route: route.fulfill(status=500), times=1)
    place, choice = begin(page, "lead"), exercise("lead", 0).choice
    press(place, "Try again")
    page.route("**/api/review/line", lambda route: route.fulfill(status=500), times=1)
    make(place, choice.instead)
    expect(place.locator(".notices")).to_contain_text("error 500")
    make(place, choice.instead)
    press(place, "Show the answer")
    expect(place.locator("[data-mark=hint]")).to_have_attribute("data-face", str(choice.move))
    expect(place.locator("[data-mark=named]")).to_have_attribute("data-face", str(choice.instead))
    assert not faces(place, "opponent")
    assert call(page, "store/course", "allProgress") == {"lead": [1, 0]}


def test_a_partners_pickup_is_told_in_russian(page):
    place = begin(page, "partner", {"partner": [1, 1]}, language="ru")
    expect(place.locator(".lesson-notes")).to_contain_text("Напарник взял")
    make(place, exercise("partner", 1).choice.move)
    expect(place.locator(".idea")).to_contain_text("сможет подкинуть")
    expect(place.locator(".filled")).to_have_count(2)


def test_the_menu_and_a_tip_lead_to_the_lessons(page):
    table = Table(page)
    table.button("Menu").click()
    table.button("Lessons").click()
    expect(screen(page, "course").locator("[aria-current]")).to_contain_text("What to lead")
    open_screen(page, "help", "tips").locator("[data-lesson=counting]").click()
    expect(page.get_by_role("heading", name="Counting trumps")).to_be_visible()
    page.go_back()
    expect(screen(page, "help")).to_be_visible()


def test_a_habit_in_a_review_or_in_statistics_leads_to_its_lesson(page):
    store(page, kept_game("kept", case("wasted-trumps").to_record(), outcome="fool"))
    review = open_screen(page, "review", "kept")
    review.get_by_role("button", name="Lesson").click(timeout=60_000)
    expect(page.get_by_role("heading", name="Spending trumps")).to_be_visible()
    statistics = open_screen(page, "statistics")
    unfold(statistics, "Spending trumps early")
    press(statistics, "Take the lesson")
    expect(page.get_by_role("heading", name="Spending trumps")).to_be_visible()
