"""`durak serve --site`, and who may put the page in a frame."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from durak.device.site.build import FOR_HOSTS
from durak.device.site.manifest import NAME, Manifest
from durak.web.pages import SitePage
from tests.support.api import Api
from tests.support.site import described


def test_a_site_is_served_with_the_api_behind_it_and_outlives_its_folder(
    start_server, site, tmp_path
):
    copy = shutil.copytree(site, tmp_path / "site")
    (copy / "notes.txt").write_text("Not a part of the site")
    with Api(start_server(args=["--site", copy]).url) as api:
        page = api.get("")
        assert api.get("notes.txt").status_code == 404
        shutil.rmtree(copy)
        build = page.headers["durak-build"]
        assert f'<html data-server data-build="{build}"' in page.text
        assert f'"build":"{build}"' in api.get("service-worker.js").text
        for name in set(Manifest.read(site).files) - {
            "index.html",
            "service-worker.js",
            *FOR_HOSTS,
        }:
            response = api.get(name)
            assert response.content == (site / name).read_bytes()
            assert ("immutable" in response.headers["cache-control"]) == name.startswith("builds/")
        assert "eval" not in page.headers["content-security-policy"]
        worker = api.get(described(site)["worker"])
        assert "'wasm-unsafe-eval'" in worker.headers["content-security-policy"]
        assert api.get("js/main.js").status_code == 404
        assert api.ask("games")["token"]
        assert api.attempt("rooms", name="Anna").is_success


def test_another_bot_is_another_build_so_that_a_stored_page_is_renewed(site):
    pages = [SitePage(site, bot) for bot in (None, "bots:First", 'bots:"Second"')]
    assert len({page.build() for page in pages}) == 3
    assert len({page.find("service-worker.js") for page in pages}) == 3
    assert b'data-bot="bots:&quot;Second&quot;"' in pages[2].find("index.html").content


def from_another_version(site):
    fields = json.loads((site / NAME).read_text())
    (site / NAME).write_text(json.dumps(fields | {"messages": "older"}))


@pytest.mark.parametrize(
    "spoil, told",
    [
        (shutil.rmtree, "holds no site"),
        (lambda site: (site / NAME).write_text("{"), "is damaged"),
        (lambda site: shutil.rmtree(site / "builds"), "Write it again"),
        (lambda site: (site / "index.html").write_text("<html>"), "only partly written"),
        (from_another_version, "from another version of Durak"),
    ],
)
def test_a_folder_that_cannot_be_served_is_refused_in_a_sentence(site, tmp_path, spoil, told):
    spoil(shutil.copytree(site, tmp_path / "site"))
    command = [sys.executable, "-m", "durak", "serve", "--port", "0", "--site", tmp_path / "site"]
    env = os.environ | {"DURAK_DATA_DIR": str(tmp_path / "data")}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert told in done.stderr and done.stderr.count("\n") == 1


def test_no_site_may_frame_the_page_unless_its_host_names_one(api, start_server):
    assert api.get("").headers["content-security-policy"].endswith("; frame-ancestors 'none'")
    server = start_server(env={"DURAK_FRAMED_BY": "https://a.example, https://*.b.example"})
    with Api(server.url) as allowing:
        policy = allowing.get("").headers["content-security-policy"]
    assert policy.endswith("; frame-ancestors https://a.example https://*.b.example")
