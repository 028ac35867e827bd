"""The file that says what a site is made of. It also marks a folder as one that we wrote."""

import dataclasses
import json
from pathlib import Path
from typing import Self

from .errors import SiteError
from .files import digest

NAME = "durak-site.json"
VERSION = 1
PAGE = Path(__file__).parents[2] / "page"
SERVICE_WORKER = "service-worker.js"
PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)


def messages_of(page: Path) -> str:
    """Changes whenever a request or a reply does."""
    return digest((page / "js/connection/types.d.ts").read_text(encoding="utf-8").encode())


@dataclasses.dataclass(frozen=True)
class Manifest:
    build: str
    messages: str
    policy: str
    """The Content-Security-Policy that allows what is inside the page."""
    files: list[str]

    def __bytes__(self) -> bytes:
        return json.dumps({"version": VERSION, **dataclasses.asdict(self)}, indent=1).encode()

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / NAME
        try:
            fields = json.loads(path.read_bytes())
            if fields.pop("version") != VERSION:
                raise SiteError(f"{folder} was written by a newer Durak.")
            manifest = cls(**fields)
            if not manifest._is_sound():
                raise ValueError(fields)
        except (FileNotFoundError, NotADirectoryError):
            raise SiteError(f"{folder} holds no site. Write one with: durak site DIR") from None
        except OSError as error:
            raise SiteError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, TypeError, KeyError, AttributeError):
            raise SiteError(f"{path} is damaged. Write the site to a new folder.") from None
        return manifest

    def _is_sound(self) -> bool:
        """The files will be deleted, or served, so each must lie inside the folder."""
        return (
            isinstance(self.files, list)
            and all(isinstance(text, str) for text in (self.build, self.messages, self.policy))
            and not any(path.anchor or ".." in path.parts for path in map(Path, self.files))
        )
