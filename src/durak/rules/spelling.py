"""The ways that people write cards and moves, and where each one ends in a line of them."""

import re
from collections.abc import Iterator

from .cards import FULL_PACK, Rank, Suit
from .moves import DONE, TAKE, Move

# A Latin T is the ten; a Cyrillic Т, for туз, is the ace. B and D are валет and дама in Latin.
RANKS = {str(rank).lower(): rank for rank in Rank} | {
    "t": Rank.TEN,
    "b": Rank.JACK,
    "в": Rank.JACK,
    "d": Rank.QUEEN,
    "д": Rank.QUEEN,
    "к": Rank.KING,
    "т": Rank.ACE,
}
_SIGNS = {"♣♧": Suit.CLUBS, "♦♢": Suit.DIAMONDS, "♥♡❤": Suit.HEARTS, "♠♤": Suit.SPADES}
# Clubs are трефы or крести.
_LETTERS = {"cтк": Suit.CLUBS, "dб": Suit.DIAMONDS, "hч": Suit.HEARTS, "sп": Suit.SPADES}
SUITS = {each: suit for group, suit in (_SIGNS | _LETTERS).items() for each in group}

# Only a sign may come first, since some letters are both a rank and a suit.
_PACK = {(card.rank, card.suit): card for card in FULL_PACK}
CARDS = {r + s: _PACK[rank, suit] for r, rank in RANKS.items() for s, suit in SUITS.items()}
CARDS |= {s + r: CARDS[r + s] for r in RANKS for s in "".join(_SIGNS)}
MOVES: dict[str, Move] = {"take": TAKE, "беру": TAKE, "done": DONE, "бито": DONE}

# Punctuation is space. А and с are what a Russian layout gives for the Latin letters that look the
# same. The rest are invisible: the marks that make a sign an emoji, and the joiners.
_PUNCTUATION = ",;.[](){}'\"“”‘’«»"
_TIDY = str.maketrans(
    _PUNCTUATION + "АаСс", " " * len(_PUNCTUATION) + "AaCc", "\ufe0e\ufe0f\u200c\u200d"
)

_RANK, _SUIT, _SIGN = "|".join(RANKS), "".join(SUITS), "".join(_SIGNS)
_PART = rf"(?:(?:(?:{_RANK}) ?[{_SUIT}]|[{_SIGN}] ?(?:{_RANK}))(?![^ /+])|[^ /+]+)"
_CARD = re.compile(rf"(?:{_RANK})[{_SUIT}]|[{_SIGN}](?:{_RANK})", re.IGNORECASE)
_RUN_TOGETHER = re.compile(rf"(?<![^ /+:>^])(?:{_CARD.pattern}){{2,}}(?![^ /+])", re.IGNORECASE)
# "on" is how a replay words a defence, and нa, tidied, is its Russian.
_ON = re.compile(" (?:on|нa) ", re.IGNORECASE)
_WORD = re.compile(
    rf"(?:[0-9] ?: ?)?(?:[>^] ?)?{_PART}(?:(?: ?[/+] ?|{_ON.pattern}){_PART})*\S*|\S+",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """The text with single spaces between cards, and with no punctuation or look-alike letters."""
    spaced = " ".join(text.translate(_TIDY).split())
    return _RUN_TOGETHER.sub(lambda run: " ".join(_CARD.findall(run[0])), spaced)


def find_words(tidied: str) -> Iterator[re.Match[str]]:
    """Each card or move in tidied text, however it is spaced. A move may follow a seat: `2:7s`."""
    return _WORD.finditer(tidied)


def words(text: str) -> list[str]:
    return [word[0] for word in find_words(tidy(text))]


def plain(word: str) -> str:
    """A card or a move as the tables above spell it."""
    return _ON.sub("/", tidy(word)).replace(" ", "").lower()
