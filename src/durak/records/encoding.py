"""A file's bytes as text."""

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
# The usual threshold suits prose. Cards such as Дh and 6ч are beyond it in every encoding.
MOST_CHAOS = 1.0


def readings(data: bytes) -> list[str]:
    """The texts that these bytes may be, the likeliest first."""
    # Imported here, so that playing a game needs only the standard library.
    from charset_normalizer import from_bytes

    return list(map(str, from_bytes(data, cp_isolation=ENCODINGS, threshold=MOST_CHAOS)))
