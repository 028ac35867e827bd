"""A real server process on loopback, for tests, benchmarks and screenshots."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

KEY = "a key for tests that guards nothing"
PATIENCE = 60


class Server:
    """`durak serve`, with its data and its log under `folder`. With `key=None` it makes its own."""

    def __init__(self, folder, *, port=0, key=KEY, args=(), env=None, launcher=(), own_group=False):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self._log = Path(folder) / f"server-{time.monotonic_ns()}.log"
        settings = {k: v for k, v in os.environ.items() if not re.match("DURAK_(?!CACHE)", k)}
        self.data = Path(folder) / "data"
        settings["DURAK_DATA_DIR"] = str(self.data)
        # Most tests never search, and loading the engine costs seconds.
        settings |= {"DURAK_WARM_UP": "0", "DURAK_SEARCH_WORKERS": "1"}
        if key is not None:
            settings["DURAK_SECRET_KEY"] = key
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*launcher, sys.executable, "-m", "durak", "serve", "--port", str(port), *args],
                env=settings | (env or {}),
                stdout=log,
                stderr=subprocess.STDOUT,
                # As a shell does, so that a test can signal the group as a terminal would.
                process_group=0 if own_group else None,
            )
        self.port = int(self.wait_for_log(r"http://[\d.]+:(\d+)/")[1])
        self.url = f"http://127.0.0.1:{self.port}/"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for_log(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server never printed {pattern!r}:\n{self.log}")
            time.sleep(0.02)
        return found

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
