"""The house rule that the fool of one game defends first in the next."""

from ..rules import Rules, check_seat


def leader_after(fool: int | None, rules: Rules) -> int | None:
    """The seat that attacks that fool. With no fool nobody is chosen, so the lowest trump leads."""
    if fool is None:
        return None
    check_seat(fool, rules)
    return (fool - 1) % rules.seats
