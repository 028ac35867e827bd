import asyncio
import re
import shutil

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from durak.device.site.manifest import PAGE
from durak.web.assets import Assets
from durak.web.pages import WrittenPage


@pytest.mark.parametrize(
    "header, gzipped",
    [
        ("gzip", True),
        ("br, GZIP;q=0.5", True),
        ("*", True),
        ("identity", False),
        ("gzip;q=0", False),
        ("br, gzip ; Q=0.000", False),
        ("*, gzip;q=0", False),
        ("*;q=0, identity", False),
    ],
)
def test_files_are_compressed_only_for_those_who_accept_it(api, header, gzipped):
    response = api.get("js/cards.js", headers={"accept-encoding": header})
    assert response.content == (PAGE / "js" / "cards.js").read_bytes()
    assert (response.headers.get("content-encoding") == "gzip") == gzipped
    assert (response.num_bytes_downloaded < len(response.content)) == gzipped


@pytest.mark.parametrize("header, coding", [("gzip, br", "br"), ("gzip, br;q=0", "gzip")])
def test_the_page_comes_in_the_smallest_coding_that_is_accepted(api, header, coding):
    response = api.get("", headers={"accept-encoding": header})
    assert response.headers["content-encoding"] == coding
    assert response.content == api.get("", headers={"accept-encoding": "identity"}).content


def test_an_unchanged_file_is_not_sent_twice(api):
    first = api.get("")
    assert first.headers["cache-control"] == "no-cache"
    again = api.get("", headers={"if-none-match": first.headers["etag"]})
    assert again.status_code == 304
    # A browser replaces the headers that it has kept with these.
    assert again.headers["content-security-policy"] == first.headers["content-security-policy"]
    assert api.get("", headers={"if-none-match": 'W/"older"'}).status_code == 200


def test_only_this_builds_addresses_are_cached_for_ever(api):
    page = api.get("")
    build = page.headers["durak-build"]
    assert f'data-build="{build}"' in page.text
    assert "immutable" in api.get(f"builds/{build}/css/base.css").headers["cache-control"]
    assert api.get("css/base.css").headers["cache-control"] == "no-cache"
    other = api.get("builds/0123456789abcdef/css/base.css")
    assert (other.status_code, other.headers["cache-control"]) == (404, "no-store")


def test_an_edited_file_shows_at_the_next_load_under_another_build(tmp_path):
    folder = shutil.copytree(PAGE, tmp_path / "static")
    transport = httpx.ASGITransport(
        Starlette(routes=[Mount("/", Assets(WrittenPage(folder=folder)))])
    )

    def get(path):
        client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        return asyncio.run(client.get(path))

    def build():
        return re.search(r'data-build="(\w+)"', get("/").text)[1]

    before = build()
    assert before == WrittenPage().build(), "The same files are the same build, wherever they lie"
    with (folder / "js" / "cards.js").open("a") as file:
        file.write("export const EDITED = 1;\n")
    assert f'src="builds/{build()}/js/main.js"' in get("/").text
    assert get(f"/builds/{build()}/js/cards.js").content == (folder / "js/cards.js").read_bytes()
    assert get(f"/builds/{before}/css/base.css").status_code == 404


def test_a_wrong_method_is_refused_only_where_there_is_something(api):
    assert api.post("api/unknown").status_code == 404
    assert api.post("js/main.js").status_code == 405
    assert api.head("").status_code == 200


def test_every_kind_of_file_has_its_media_type(api):
    kinds = {path.suffix: path for path in PAGE.rglob("*.*") if not path.name.endswith(".d.ts")}
    for path in kinds.values():
        response = api.get(path.relative_to(PAGE).as_posix())
        assert response.status_code == 200, path
        assert response.headers["content-type"].startswith(("text/", "image/", "application/m"))


def test_nothing_outside_the_page_is_served(api):
    assert api.get("%2e%2e/py.typed").status_code == 404
    assert api.get("%2e%2e/device/site/package.json").status_code == 404


@pytest.mark.parametrize("path", ["", "docs", "healthz", "missing"])
def test_every_response_has_the_strict_policy_and_the_build(api, path):
    headers = api.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["durak-build"]


def test_the_docs_page_lists_every_route_and_its_links_lead_somewhere(api):
    page = api.get("docs").text
    assert all(path in page for path in api.get("openapi.json").json()["paths"])
    assert set(re.findall(r'href="#(.+?)"', page)) <= set(re.findall(r'id="(.+?)"', page))
