"""The felts and the card backs: that they are kept, and that text stands out on each felt."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.device import open_screen
from tests.browser.table import DEAL, PHONE, Table

# Axe gives no verdict on text over a gradient, so the pixels behind each text are read instead.
HIDE_TEXT = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    window.texts = [];
    while (walker.nextNode()) {
        const [node, parent] = [walker.currentNode, walker.currentNode.parentElement];
        const range = new Range();
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        const skipped = parent.closest("[aria-disabled], .visually-hidden, .tool, .unseen, svg");
        const seen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        if (node.data.trim() && seen && !skipped && box.width && box.bottom < innerHeight)
            texts.push({ parent, box, words: node.data, colour: getComputedStyle(parent).color });
    }
    for (const { parent } of texts) parent.style.color = "transparent";
}"""
CONTRASTS = """async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const linear = (c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) =>
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    return texts.map(({ parent, box, words, colour }) => {
        parent.style.color = "";
        const ink = light(colour.match(/[\\d.]+/g).map(Number));
        const ratios = [0.1, 0.5, 0.9].map((along) => {
            const [x, y] = [box.left + along * box.width, box.top + box.height / 2];
            const ground = light(canvas.getImageData(x, y, 1, 1).data);
            return Math.max(ink / ground, ground / ink);
        });
        return [words, Math.min(...ratios)];
    });
}"""
WCAG_AA = 4.5


def faint_text(page):
    page.evaluate(HIDE_TEXT)
    found = page.evaluate(CONTRASTS, base64.b64encode(page.screenshot()).decode())
    assert len(found) > 5
    return {words: round(ratio, 2) for words, ratio in found if ratio < WCAG_AA}


@pytest.mark.slow
@pytest.mark.parametrize("felt", ["green", "blue", "wine"])
def test_every_text_has_its_contrast_on_each_felt(new_page, scored_game, felt):
    page = new_page(**PHONE)
    table = Table(page, felt=felt)
    faint = faint_text(page)
    table.deal(scored_game("6c 8h | 9d Kd | 7s 8s | 8d Qc | | h | 0", rules={"seats": 4}))
    faint |= faint_text(page)
    open_screen(page, "menu")
    faint |= faint_text(page)
    table.button("Close").click()
    table.give_up()
    expect(page.locator(".remark")).to_be_visible()
    assert faint | faint_text(page) == {}


def test_a_felt_and_a_back_change_the_game_in_progress_and_are_kept(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))

    def backs():
        images = page.locator("#felt .card-back image")
        return set(images.evaluate_all("all => all.map(one => one.getAttribute('href'))"))

    def choose(felt, back):
        settings = open_screen(page, "settings")
        for label in felt, back:
            settings.get_by_role("radio", name=label).check()
        sample = settings.locator(":checked + span .card-back image").get_attribute("href")
        table.button("Close").click()
        expect(page.locator("#deck .card-back image").last).to_have_attribute("href", sample)
        assert backs() == {sample}
        return page.locator("#theme").get_attribute("content"), sample

    looks = [choose("Blue", "Gzhel"), choose("Green", "Khokhloma"), choose("Wine", "Mezen")]
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [3, 3]
    page.reload()
    expect(page.locator("#deck .card-back image").last).to_have_attribute("href", looks[-1][1])
    expect(page.locator("html")).to_have_attribute("data-felt", "wine")
