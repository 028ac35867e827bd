"""Adding a card, or passing, before one's turn in a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import in_position, take_seat
from tests.support.rooms import until

# Anna attacks Boris, then Vera is asked, and then Gleb, who is on the page.
FOUR = "7s Ah | 8s 9s 10s Js | 7c 8c Kd | 7d 7h 8d Qd | | h | 0"
WATCH_PHASES = """() => {
  window.phases = new Set();
  new MutationObserver((changes) => changes.forEach(({ oldValue }) => phases.add(oldValue)))
    .observe(document.body, { attributeFilter: ["data-phase"], attributeOldValue: true });
}"""


def move(seat, text):
    seat.ask("moves", move=text, ply=seat.look()["game"]["ply"])


def held(seat, **answer):
    """Waits until the room holds that answer."""
    with seat.stream() as updates:
        until(updates, lambda update: answer.items() <= update["asking"].items())


def history(seat):
    return " ".join(seat.look()["view"]["history"])


def test_a_card_is_raised_as_soon_as_its_rank_shows_and_goes_in_at_its_turn(page, server, api):
    anna, boris, vera, own = in_position(server, api, FOUR, "7s")
    gleb = take_seat(page, own)
    expect(gleb.prompt).to_have_text("You can add a card already. Boris is thinking…")
    assert (gleb.phase, sorted(gleb.playable)) == ("waiting", ["7d", "7h"])
    expect(gleb.press("Qd").prompt.locator(".refusal")).to_be_visible()
    update = own.look()["update"]
    gleb.press("7h", "7d", "7h")
    expect(gleb.prompt).to_contain_text("You will play 7")
    assert own.look()["update"] == update, "The defender must have no sign of a raised card."

    move(boris, "8s/7s")
    held(own, cards=["7d"])
    page.reload()
    expect(gleb.card("7d")).to_have_attribute("aria-pressed", "true")
    move(anna, "done")
    move(vera, "done")
    expect(gleb.attack("7d")).to_be_visible()
    assert history(own) == "7s 8s/7s done done 7d"
    expect(page.locator(".unplayed, #hand [aria-pressed]")).to_have_count(0)


def test_a_card_waits_through_another_s_and_comes_back_once_there_is_no_room(page, server, api):
    position = FOUR.replace("8s 9s 10s Js", "8s 9c 10s")
    anna, boris, vera, own = in_position(server, api, position, "7s", "8s/7s", "done")
    gleb = take_seat(page, own).expect_phase("your-move").press("8d")
    held(own, cards=["8d"])
    move(vera, "7c")
    move(boris, "9c/7c")
    held(own, round=5, cards=["8d"])
    move(anna, "done")
    move(vera, "8c")
    expect(page.locator(".unplayed")).to_contain_text("3")
    expect(page.locator("#hand [aria-pressed]")).to_have_count(0)
    assert "8d" in gleb.hand


def test_another_s_pass_does_not_disturb_a_choice(page, server, api):
    anna, _, vera, own = in_position(server, api, FOUR, "7s", "8s/7s")
    gleb = take_seat(page, own, speed="normal").expect_phase("your-move")
    page.evaluate(WATCH_PHASES)
    move(anna, "done")
    move(vera, "done")
    expect(gleb.button("Together")).to_be_visible()
    assert page.evaluate("[...phases]") in ([], ["your-move"])
    assert sum("Add a card" in line for line in gleb.announced) == 1


@pytest.mark.parametrize(("reply", "stands"), [("take", True), ("8s/7s", False)])
def test_an_early_pass_holds_only_for_the_ranks_that_were_seen(page, server, api, reply, stands):
    _, boris, _, own = in_position(server, api, FOUR, "7s")
    gleb = take_seat(page, own).press("done")
    expect(gleb.prompt).to_contain_text("You will pass on your turn.")
    move(boris, reply)
    if stands:
        held(own, done=True)
    else:
        gleb.expect_phase("your-move")
        assert not own.look()["asking"]["done"]


def test_those_with_nothing_to_add_pass_while_the_attacker_is_still_thinking(page, server, api):
    position = FOUR.replace("7d 7h 8d Qd", "Qd")
    _, boris, _, own = in_position(server, api, position, "7s")
    gleb = take_seat(page, own)
    expect(gleb.prompt).to_have_text("Boris is thinking…")
    move(boris, "8s/7s")
    held(own, done=True)
    expect(gleb.prompt).to_have_text("Nothing to add. Passing for you… Anna is thinking…")
    assert history(own) == "7s 8s/7s"


def test_an_answer_that_fails_is_the_player_s_to_give_again(page, server, api):
    *_, own = in_position(server, api, FOUR, "7s", "take")
    gleb = take_seat(page, own).expect_phase("your-move")
    fault = {"status": 500, "json": {"code": "server_fault", "message": "Nothing was changed."}}
    page.route("**/answers", lambda route: route.fulfill(**fault), times=1)
    gleb.press("7d")
    expect(page.locator(".notice")).to_be_visible()
    expect(page.locator("#hand [aria-pressed]")).to_have_count(0)
    gleb.press("7d", "7h")
    held(own, cards=["7d", "7h"], done=True)
