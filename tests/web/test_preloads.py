"""A module missing from the page's preloads would cost every first visit a round trip."""

import posixpath
import re
from importlib.resources import files

STATIC = files("durak.web") / "static"


def imported_by(module):
    source = (STATIC / module).read_text(encoding="utf-8")
    for path in re.findall(r'^(?:import|export)\b[^;]*? from "(.+?)";', source, re.MULTILINE):
        yield posixpath.normpath(posixpath.join(posixpath.dirname(module), path))


def test_the_page_preloads_exactly_what_it_needs_to_start():
    needed, unread = set(), ["js/main.js"]
    while unread:
        found = set(imported_by(unread.pop())) - needed
        needed |= found
        unread += found

    page = (STATIC / "index.html").read_text(encoding="utf-8")
    preloaded = set(re.findall(r'rel="modulepreload" href="(.+?)"', page))
    areas = [f"{area}.{code}" for area in ("common", "table") for code in ("en", "ru")]
    assert preloaded == needed | {f"js/i18n/strings/{area}.js" for area in areas}
