"""Playing with friends, from the link to the history."""

import json
import re

import segno
from playwright.sync_api import expect

from tests.browser.device import call, download, open_screen, score, screen, stored
from tests.browser.friends import Friend, at_table, play, take_seat
from tests.browser.table import PHONE
from tests.support.chromium import INSECURE_HOST
from tests.support.rooms import Seat, play_out

QR_SQUARES = """path => {
  const side = path.ownerSVGElement.viewBox.baseVal.width - 8;
  const places = [...Array(side).keys()];
  return places.map(y => places.map(x => +path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
}"""
COUNT_SOUNDS = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...args) { notes++; start.apply(this, args) }"""


def test_two_friends_from_the_link_to_the_history(new_page, server, scored_game):
    url = server.url.replace("127.0.0.1", INSECURE_HOST)
    anna = Friend(new_page(base_url=url, **PHONE))
    requested = []
    anna.page.on("request", lambda request: requested.append(request.url))
    anna.deal(scored_game("7s 9d Qc | 8s 9c Kd | | h | 0")).press("7s")
    interrupted = anna.hand, anna.laid

    anna.button("Menu").click()
    link = anna.open_table("Anna", "24 cards", "The fool defends first")
    assert re.fullmatch(rf"{url}\?room=\w{{26}}", link)
    squares = [list(row) for row in segno.make_qr(link).matrix]
    assert anna.page.locator(".qr path").evaluate(QR_SQUARES) == squares
    anna.button("Share link").click()
    expect(anna.page.locator(".notice")).to_contain_text("Link copied")
    boris = Friend(new_page(locale="ru-RU"), link).sit("Борис")
    expect(anna.seated).to_have_text(["Anna", "Борис"])

    anna.start()
    assert {anna.phase, boris.dealt().phase} == {"your-move", "waiting"}
    assert not set(anna.hand) & set(boris.hand)
    assert anna.faces("#opponent [data-face]") == []
    expect(anna.page.locator("#hint:visible, #undo:visible, #counter:visible")).to_have_count(0)
    anna.page.keyboard.press("l")
    promise = screen(anna.page, "log").locator(".fingerprint code").inner_text()
    anna.button("Close").click()

    play([anna, boris])
    assert not [line for line in anna.announced if "computer" in line]
    expect(anna.page.locator("#fairness")).to_contain_text("Deal checked")
    expect(boris.page.locator("#fairness")).to_contain_text("Раздача проверена")
    results = [f.page.locator("#ending").get_attribute("data-result") for f in (anna, boris)]
    assert sorted(results) in (["escaped", "fool"], ["drawn", "drawn"])

    anna.button("Watch").click()
    expect(screen(anna.page, "replay")).to_contain_text("You – Борис")
    assert "room=" not in screen(anna.page, "replay").get_by_label("Link").input_value()
    anna.button("Close").click()
    anna.button("Rematch").click()
    expect(anna.page.locator("#answers")).to_have_text("Waiting for Борис…")
    expect(boris.page.locator("#answers")).to_have_text("Anna предлагает сыграть ещё.")
    boris.page.locator("#again").click()
    phases = [friend.dealt().phase for friend in (anna, boris)]
    if "fool" in results:
        assert phases[results.index("fool")] == "waiting"
        fools = [str(int(result == "fool")) for result in results]
        expect(anna.page.locator("#figures b")).to_have_text(fools)

    [seat] = call(anna.page, "store/rooms", "allSeats")
    assert seat["game"]["witness"]["commitment"] not in (None, promise)
    history = open_screen(anna.page, "history", "backup")
    assert (anna.settle().hand, anna.laid) == interrupted
    expect(history.locator(".game")).to_contain_text(["With friends Борис"])
    assert score(anna.page, pack=24) == (0, 0, 0)
    _, exported = download(history, "Export")
    assert "Борис" in exported.decode()
    assert not [text for text in [exported.decode(), *requested] if seat["key"] in text]
    [result] = call(boris.page, "store/results", "allResults")
    assert (result["outcome"], result["friends"]) == (results[1], ["Anna", "Борис"])


def test_the_host_arranges_the_seats_and_computers_fill_the_rest(new_page, api):
    anna = Friend(new_page(**PHONE))
    link = anna.open_table("Anna", "2\u00a0v\u00a02")
    advice = re.compile("Only this computer.*--lan.*--public-url")
    expect(anna.lobby.locator(".problem")).to_contain_text(advice)
    expect(anna.lobby.locator(".qr, .share")).to_have_count(0)
    name = "<img src=x onerror=alert(1)>"
    Seat(api, link.partition("=")[2]).invite(name)
    vera = Friend(new_page(), link).sit("Vera")
    expect(anna.seated).to_have_text(["Anna", name, "Vera", "Empty seat"])
    expect(vera.lobby.locator(".seat-tools, .start:visible")).to_have_count(0)

    anna.button("Remove: Vera").click()
    expect(vera.lobby).to_contain_text("The host has freed your seat")
    vera.page.wait_for_function("() => !Object.keys(localStorage).join().includes('room')")
    anna.button(f"Move down: {name}").press("Enter")
    expect(anna.seated).to_have_text(["Anna", "Empty seat", name, "Empty seat"])
    expect(anna.button(f"Move down: {name}")).to_be_focused()
    anna.lobby.get_by_label("Computers").select_option("Beginner")
    anna.start()
    expect(anna.page.locator("#seat-2 .nameplate")).to_have_text(f"{name[:15]}…partner")
    players = Seat(api, link.partition("=")[2]).look()["players"]
    assert [player["level"] for player in players] == [None, "beginner", None, "beginner"]
    assert call(anna.page, "store/settings", "setting", "seats") == 2


def test_under_lan_the_link_carries_the_network_address(page):
    link = "http://192.168.1.20:8036/?room=abc"
    invitation = {"link": link, "reach": "network", "qr": ["10", "01"]}
    page.route("**/invitation", lambda route: route.fulfill(json=invitation))
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    anna = Friend(page)
    assert anna.open_table("Anna") == link
    expect(anna.lobby).to_contain_text("Friends on your Wi-Fi can open the link")
    expect(anna.lobby.locator(".problem")).to_have_count(0)
    anna.button("Share link").click()
    assert page.evaluate("shared.url") == link


def test_a_door_that_is_shut_says_why_and_leads_somewhere(page, api):
    full, expired = Seat.host(api), Seat.host(api)
    full.ask("start")
    for _ in range(11):
        full.invite()
    expired.ask("leave")
    for room, words in [
        (expired.room, "This table has closed"),
        (full.room[:20], "There is no such table"),
    ]:
        guest = Friend(page, f"./?room={room}")
        expect(guest.lobby.get_by_role("heading")).to_have_text(words)
    guest.button("Start your own table").click()

    unavailable = {"status": 503, "json": {"code": "rooms_unavailable", "message": ""}}
    page.route("**/api/rooms{,/*}", lambda route: route.fulfill(**unavailable))
    guest.button("Create the table").click()
    expect(page.get_by_role("alert").last).to_contain_text("Type a name")
    page.get_by_label("Your name").fill("Vera")
    guest.button("Create the table").click()
    expect(page.get_by_role("alert").last).to_contain_text("unavailable just now")
    page.goto(f"./?room={full.room}")
    expect(guest.button("Play the computer")).to_be_visible()
    page.unroute_all()
    guest.button("Try again").dispatch_event("click")
    expect(page.get_by_label("Your name")).to_have_value("Vera")
    guest.button("Sit down").click()
    expect(guest.lobby.get_by_role("heading", level=2)).to_have_text("This table is full")


def test_phrases_come_in_the_reader_s_language_unless_muted(new_page, api):
    anna, mine, theirs = at_table(new_page(locale="ru-RU"), api)
    bubble = anna.page.locator("#opponent")
    theirs.ask("phrases", phrase="good_luck")
    expect(bubble).to_have_attribute("data-says", "Удачи!")
    with theirs.stream(after=mine.look()["update"]) as updates:
        anna.button("Сказать").click()
        anna.page.get_by_label("Скрыть чужие реплики").check()
        theirs.ask("phrases", phrase="oops")
        anna.button("Спасибо!").click()
        assert [next(updates)["notices"][0]["phrase"] for _ in "12"] == ["oops", "thanks"]
    expect(anna.page.locator("#hand")).to_have_attribute("data-says", "Спасибо!")
    assert [line for line in anna.announced if "!" in line] == ["Boris: Удачи!", "Anna: Спасибо!"]


def test_a_hidden_tab_calls_its_player(page, api):
    page.add_init_script(COUNT_SOUNDS)
    anna, _, theirs = at_table(page, api, leading=False)
    expect(anna.prompt).to_contain_text("Boris is thinking…")
    page.keyboard.press("r")
    anna.hide()
    assert (page.title(), page.evaluate("notes")) == ("Durak", 0)
    theirs.move()
    expect(page).to_have_title("● Your move · Durak")
    assert page.evaluate("notes") > 0
    anna.hide(False)
    expect(page).to_have_title("Durak")


def test_the_clock_moves_for_players_and_then_takes_their_seats(page, api):
    mine = Seat.host(api, rules={"pack": 24}, clock=1)
    mine.invite()
    anna = take_seat(page, mine)
    anna.button("Start").click()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.locator(".notice", has_text="Your time ran out").first).to_be_visible()
    anna.expect_phase("over")
    expect(page.locator("#answers")).to_contain_text("Boris is away")


def test_a_seat_is_taken_back_from_the_computer(page, api):
    anna, mine, theirs = at_table(page, api, leading=False)
    mine.ask("leave")
    expect(page.locator("#note")).to_contain_text("The computer is playing for you.")
    anna.button("I’m back").click()
    expect(page.locator("#note")).to_be_hidden()
    theirs.move()
    anna.expect_phase("your-move")
    theirs.ask("leave")
    expect(page.locator("#opponent")).to_have_attribute("data-absence", "left")


def test_a_long_wait_offers_to_hand_the_seat_over(page, api):
    anna, _, _ = at_table(page, api, leading=False)
    expect(page.locator("#note")).to_be_hidden()
    # Only the page's clock is moved on, so the server answers that it is too soon.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now + 121e3 }")
    anna.button("Let the computer play").click()
    expect(page.locator(".notice")).to_have_text(re.compile(r"Give them \d+ s more\."))


def test_a_finished_deal_is_practised_at_home(page, api):
    anna, mine, theirs = at_table(page, api, rules={"pack": 24})
    dealt = anna.hand
    anna.hide()
    play_out(mine, theirs)
    anna.expect_phase("over").button("Watch").click()
    screen(page, "replay").locator("[data-fold=again] summary").click()
    screen(page, "replay").locator("[data-fold=again] button").first.click()
    expect(page.locator("#game-name")).to_contain_text("practice")
    assert ("room" in page.url, anna.settle().hand) == (False, dealt)


def test_in_a_replay_people_have_initials_and_computers_portraits(page, api):
    host = Seat.host(api, rules={"seats": 3, "pack": 24})
    guest = host.invite("Léa")
    host.ask("start")
    play_out(host, guest)
    take_seat(page, host).expect_phase("over").button("Watch").click()
    replay = screen(page, "replay")
    expect(replay.locator(".seat-1 .monogram")).to_have_text("L")
    expect(replay.locator(".seat-2 .portrait")).to_be_visible()


def test_leaving_and_coming_back_to_games_that_ended_meanwhile(page, api):
    anna, mine, theirs = at_table(page, api, rules={"pack": 24})
    anna.move()
    anna.dealt().button("Menu").click()
    anna.button("Leave the table").click()
    anna.button("Leave").click()
    expect(anna.button("Play")).to_be_visible()
    assert mine.look()["players"][0]["away"] == "left"
    play_out(theirs)
    theirs.ask("rematch")

    anna.button("Play with friends").click()
    page.get_by_role("link", name="Back to your table Boris").click()
    expect(page.locator("#note")).to_be_visible()
    open_screen(page, "history")
    [entry] = [json.loads(text) for key, text in stored(page).items() if "result" in key]
    assert entry["data"]["stood_in"] > 0
    expect(screen(page, "history")).to_contain_text("made for you")
