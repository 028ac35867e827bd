"""What can go wrong with an entrant."""


class EntrantError(ValueError):
    """An entrant cannot be found or cannot play, so the match cannot go on."""


class ForfeitError(Exception):
    """A player loses this game. The message follows "it", as in "it raised KeyError"."""

    def __init__(self, message: str, traceback: str | None = None) -> None:
        super().__init__(message)
        self.traceback = traceback


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
