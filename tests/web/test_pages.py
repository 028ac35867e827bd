import re

import pytest

from durak.web.assets import FOLDER


def test_files_are_compressed_for_browsers_that_ask(api):
    packed = api.get("", headers={"accept-encoding": "gzip"})
    plain = api.get("", headers={"accept-encoding": "identity"})
    assert packed.content == plain.content == (FOLDER / "index.html").read_bytes()
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded


def test_an_unchanged_file_is_not_sent_twice(api):
    first = api.get("")
    assert first.headers["cache-control"] == "no-cache"
    assert api.get("", headers={"if-none-match": first.headers["etag"]}).status_code == 304
    assert api.get("", headers={"if-none-match": 'W/"older"'}).status_code == 200


def test_every_kind_of_file_has_its_media_type(api):
    kinds = {path.suffix: path for path in FOLDER.rglob("*.*") if not path.name.endswith(".d.ts")}
    for path in kinds.values():
        response = api.get(path.relative_to(FOLDER).as_posix())
        assert response.status_code == 200
        assert response.headers["content-type"] != "application/octet-stream", path


def test_nothing_outside_the_page_is_served(api):
    assert api.get("%2e%2e/app.py").status_code == 404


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
