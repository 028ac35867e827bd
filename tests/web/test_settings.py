import os
import stat
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from durak.web.settings import Settings, SetupError, stored_keys


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("DURAK_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DURAK_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


def test_the_key_is_made_once_and_only_its_owner_can_read_it(data):
    assert Settings.from_environment().keys == Settings.from_environment().keys
    [file] = data.iterdir()
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_servers_that_start_together_agree_on_one_key(data):
    together = Barrier(8)

    def start(folder):
        together.wait()
        return stored_keys(folder)

    with ThreadPoolExecutor(8) as threads:
        for attempt in range(5):
            assert len(set(threads.map(start, [data / str(attempt)] * 8))) == 1


def test_keys_in_the_environment_come_first_and_write_nothing(data, monkeypatch):
    monkeypatch.setenv("DURAK_SECRET_KEY", "fresh, stale")
    settings = Settings.from_environment()
    assert settings.keys == ("fresh", "stale")
    assert "fresh" not in repr(settings)
    assert not data.exists()


def test_an_empty_key_file_is_reported_and_left_alone(data):
    data.mkdir()
    (data / "secret.key").write_text("\n")
    with pytest.raises(SetupError, match="holds no key"):
        Settings.from_environment()


def test_a_data_folder_that_cannot_be_made_is_reported(data):
    data.write_text("a file is in the way")
    with pytest.raises(SetupError, match="DURAK_DATA_DIR"):
        Settings.from_environment()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DURAK_SEARCH_WORKERS", "0"),
        ("DURAK_COSTLY_PER_MINUTE", "many"),
        ("DURAK_WARM_UP", "-1"),
        ("DURAK_TRUSTED_PROXIES", "*"),
        ("DURAK_FRAMED_BY", "example.org"),
        ("DURAK_FRAMED_BY", "https://example.org; script-src *"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=name):
        Settings.from_environment()


@pytest.mark.parametrize(
    ("given", "address"),
    [
        (" https://pc.tail1.ts.net ", "https://pc.tail1.ts.net/"),
        ("http://[2001:db8::1]:81/durak/index.html", "http://[2001:db8::1]:81/durak/"),
        ("https://дурак.example/a/", "https://дурак.example/a/"),
        ("durak.test", None),
        ("https://", None),
        ("https://durak.test/?room=a", None),
        ("https://anna:secret@durak.test/", None),
        ("http://[:::::]/", None),
    ],
)
def test_the_public_address_is_that_of_a_page(monkeypatch, given, address):
    monkeypatch.setenv("DURAK_PUBLIC_URL", given)
    if address:
        assert Settings.from_environment().public_url == address
    else:
        with pytest.raises(SetupError, match="--public-url"):
            Settings.from_environment()
