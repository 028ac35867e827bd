"""A file's bytes as text."""

# With Windows-1252 among these, short Russian names in Windows-1251 come out garbled.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]


def as_text(source: str | bytes) -> str:
    """Raises UnicodeError for bytes that are not text in one of ENCODINGS."""
    if isinstance(source, str):
        return source
    # Imported here, so that playing a game needs only the standard library.
    import chardet

    found = chardet.detect(source, include_encodings=ENCODINGS, no_match_encoding=None)
    # It names no encoding for a short text with a terminal's colour codes.
    return source.decode(found["encoding"] or "utf-8")
