"""A record's Rules line."""

import re

from ..rules import STANDARD, SWITCHES, Rules
from .errors import unreadable

_RULE = re.compile(
    rf"(?P<switch>{'|'.join(name.replace('_', '[ _-]') for name in SWITCHES)})\b"
    r"|(?P<transfer>perevodno[yij]|переводной)\b"
    r"|(?P<show_trump>proezdno[yij]|проездной)\b"
    r"|(?P<seats>[0-9]{1,2}) ?(?:seats|players|игрок(?:а|ов))\b"
    r"|(?P<pack>[0-9]{1,2}) ?(?:cards|карты?)\b"
    # Every game here is throw-in, so its names choose nothing.
    r"|(?:throw[ -]?in|podkidno[yij]|подкидной|durak|дурак|and|и)\b"
    r"|(?P<other>\w[^\s,;.]*)"
)


def write_rules(rules: Rules) -> str:
    seats = [f"{rules.seats} seats"] if rules.seats != STANDARD.seats else []
    pack = [f"{rules.pack} cards"] if rules.pack != STANDARD.pack else []
    return ", ".join(seats + pack + rules.switched_on) or "standard"


def read_rules(text: str) -> Rules:
    switches: dict[str, bool] = {}
    sizes = {"seats": STANDARD.seats, "pack": STANDARD.pack}
    found = [rule for rule in _RULE.finditer(text.lower()) if rule.lastgroup]
    # "Standard" cannot stand beside a house rule.
    contradicts = any(rule.lastgroup in ("switch", *SWITCHES) for rule in found)
    for rule in found:
        if rule["switch"]:
            switches[re.sub("[ -]", "_", rule["switch"])] = True
        elif rule["transfer"]:
            switches["transfer"] = True
        elif rule["show_trump"]:
            # It is the name of a game with transfer.
            switches |= {"transfer": True, "show_trump": True}
        elif rule.lastgroup in sizes:
            sizes[rule.lastgroup] = int(rule[rule.lastgroup])
        elif rule[0] != "standard" or contradicts:
            raise unreadable("record_rules", text=rule[0])
    return Rules(seats=sizes["seats"], pack=sizes["pack"], **switches)
