"""A file's bytes as text."""

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1251", "cp1252"]
# The usual threshold suits prose. Cards such as Дh and 6ч are beyond it in every encoding.
MOST_CHAOS = 1.0


def readings(data: bytes) -> list[str]:
    """The texts that these bytes may be, the likeliest first."""
    # Imported here, so that playing a game needs only the standard library.
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=MOST_CHAOS)
    # Our own files are UTF-8, and on its own ranking the names 王伟 and 李娜 pass for Russian.
    ours_first = sorted(found, key=lambda m: not (m.encoding == "utf_8" and m.multi_byte_usage))
    return list(map(str, ours_first))
