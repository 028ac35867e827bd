"""Who sits where. Seats are numbered clockwise.

A chair is a place in the turn. It is the same as a seat, except that with teams the turn goes
round all the chairs, and the chair of a player who is out is played by their next partner.
"""

from .errors import DurakError
from .options import STANDARD, Rules

Seats = tuple[int, ...]


def check_seat(seat: int, rules: Rules = STANDARD) -> None:
    if not isinstance(seat, int) or not 0 <= seat < rules.seats:
        raise DurakError("bad_seat", f"A seat is {seat_range(rules)}, not {seat!r}.")


def seat_range(rules: Rules) -> str:
    return "0 or 1" if rules.seats == 2 else f"0 to {rules.seats - 1}"


def clockwise(first: int, rules: Rules) -> Seats:
    """Every seat, starting from `first`."""
    return (*range(first, rules.seats), *range(first))


def team(seat: int, rules: Rules) -> Seats:
    """The seats that share this seat's result, itself included, in order."""
    return tuple(range(seat % 2, rules.seats, 2)) if rules.teams else (seat,)


def next_chair(chair: int, rules: Rules, out: Seats) -> int:
    chair = (chair + 1) % rules.seats
    while chair in out and not rules.teams:
        chair = (chair + 1) % rules.seats
    return chair


def played_by(chair: int, rules: Rules, out: Seats) -> int:
    """The seat that plays a chair. Only with teams does the turn reach an empty one."""
    return next((seat for seat in clockwise(chair, rules)[::2] if seat not in out), chair)


def opponents(chair: int, rules: Rules, out: Seats) -> tuple[int, int]:
    """The attacker and the defender, when this chair attacks."""
    following = next_chair(chair, rules, out)
    if not out:
        return chair, following
    return played_by(chair, rules, out), played_by(following, rules, out)


def next_defender(chair: int, rules: Rules, out: Seats) -> int:
    """The seat next after the one that this chair attacks."""
    return opponents(next_chair(chair, rules, out), rules, out)[1]
