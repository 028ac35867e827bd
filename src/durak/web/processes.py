"""Runs the web processes, and sees that none outlives the command that started it."""

import multiprocessing
import signal
import socket
import sys
import threading
from functools import partial
from multiprocessing import resource_tracker

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from durak.web.settings import BotSettings, Settings


def run(listener: socket.socket, workers: int, bot: BotSettings | None = None) -> None:
    proxies = Settings.from_environment().trusted_proxies
    config = uvicorn.Config(
        partial(_child_app if workers > 1 else _app, bot),
        factory=True,
        workers=workers,
        ws="none",
        # uvloop accepts one connection a turn, which on a busy server makes newcomers wait seconds.
        loop="asyncio",
        log_level="warning",
        access_log=False,
        server_header=False,
        # Left alone, uvicorn believes X-Forwarded-For from any local process.
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        timeout_graceful_shutdown=30,
        timeout_worker_healthcheck=30,
    )
    if workers == 1:
        uvicorn.Server(config).run(sockets=[listener])
    elif sys.platform == "win32":
        Multiprocess(config, [listener]).run()
    else:
        _Parent(config, [listener]).run()


def _app(bot: BotSettings | None) -> ASGIApp:
    from durak.web.app import create_app

    return create_app(Settings.from_environment(bot))


def _child_app(bot: BotSettings | None) -> ASGIApp:
    """The app of one web process among several, which stops when their parent is gone."""
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _app(bot)


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


class _Parent(Multiprocess):
    """Takes a closed terminal and Ctrl-C as a single process does."""

    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        super().__init__(config, sockets)
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle_hup(self) -> None:
        self.handle_term()

    def init_processes(self) -> None:
        """The children inherit a blocked Ctrl-C, which would break off their imports untidily."""
        # Starting this helper unblocks signals, so it must not be left to the first child.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            super().init_processes()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
