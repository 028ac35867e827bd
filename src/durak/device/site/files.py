"""A site's files while it is being built, by their paths from its root."""

import base64
import hashlib
from pathlib import PurePosixPath

# Everything here is named after its content, so a host may have it cached for ever.
BUILDS = "builds"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def integrity(content: bytes) -> str:
    """As Subresource Integrity and a Content-Security-Policy name some content."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def named_by_content(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"{BUILDS}/{path.stem}-{digest(content)[:10]}{path.suffix}"
