"""The promise, made before the first move, that the deal will not change."""

import hashlib
import secrets

from ..rules import Cards, format_cards


def new_salt() -> str:
    """Kept back until the end: without it, the hash would let a player test guesses at the deal."""
    return secrets.token_hex(16)


def commitment(salt: str, deal: Cards) -> str:
    return hashlib.sha256(f"{salt}:{format_cards(deal)}".encode()).hexdigest()
