"""The reasons in English. The page words the same codes in its own languages."""

from dataclasses import dataclass

from ...rules import Defend, parse_move
from ..result import Result
from .facts import Params

# A reason that has a `threat` begins with one of these, and goes on to call that card "it".
ODDS = {
    "held": "{holder} holds the {threat}.",
    "one": "The {threat} is still out, and {holder} has it about {chance} times in 10.",
    "any": "{holder} has the {threat} about {chance} times in 10.",
}
# `move` is the better move.
REASONS = {
    "only_move": "It is your only move.",
    "last_card": "That leaves you with no cards, and you escape.",
    "proven_escape": "It escapes against any play.",
    "proven_draw": "It holds the draw, and no move forces more.",
    "proven_loss": "Every move loses to best play, so hope for a slip.",
    "all_equal": "Little hangs on this move, so play the natural one.",
    "too_close": "No other move is clearly worse, so this is a close call.",
    "no_need": "There is no need to part with the {card}: {move} does about as well.",
    # Defending.
    "feeds": "{other} lets it be thrown in, and {move} does not.",
    "feeds_trump": "{other} lets it be thrown in, and only a trump beats it.",
    "feeds_last_trump": (
        "{other} lets it be thrown in, and only your last trump, the {card}, beats it."
    ),
    "feeds_unbeatable": "{other} lets it be thrown in, and then you cannot beat it.",
    "take_at_once": (
        "If you are going to take, do it at once: {other} only lets it be thrown in too."
    ),
    "needed_next": "It can be thrown in next, and you will need the {card} to beat it.",
    "take_cannot_cover": "You cannot beat every open attack, so take now.",
    "takes_anyway": (
        "After {other} more cards come, and you will probably have to take anyway. Take while there"
        " is less to pick up."
    ),
    "take_trump": (
        "Taking puts the trump {card} in your hand. Beat the attack off with {other}, and it is"
        " discarded."
    ),
    "take_back": (
        "Taking brings your trump {card} back. Beat the attack off with {other}, and it is gone for"
        " good."
    ),
    "take_pair": "The {card} is worth picking up: it goes with your {cards} for a later attack.",
    "ends_bout": (
        "After {move} nothing can be thrown in. Taking would cost you your turn to attack."
    ),
    "beats_off": (
        "Taking lands you with the {cards} and costs you your turn to attack. With {move} you have"
        " a fair chance to beat the attack off."
    ),
    "beats_off_pile": (
        "Taking means picking up the whole table. With {move} you have a fair chance to beat the"
        " attack off."
    ),
    "passes_on": "Pass the attack on, and it is {next} who has to deal with the {cards}.",
    # Attacking.
    "attack_unbeatable": "Nothing {defender} can hold beats the {card}.",
    "needs_trump": "Only a trump can beat the {card}, so expect {defender} to spend one or take.",
    "few_beat": (
        "Apart from trumps, only the {beaters} can beat the {card}. About {a} times in 10"
        " {defender} must spend a trump or take."
    ),
    "hard_to_beat": (
        "About {a} times in 10 {defender} has no plain card to beat the {card}, and must spend a"
        " trump or take."
    ),
    "forces_take": (
        "About {a} times in 10 {defender} has nothing to beat the {card}, and must take."
    ),
    "forces_pile": (
        "About {a} times in 10 {defender} has nothing to beat the {card}, and must pick up the"
        " whole table."
    ),
    "follows_up": "Start with the {card}, and you have the {cards} to throw in after it.",
    "one_at_a_time": (
        "Lay just {move} for now. You can still add the {cards} once you have seen the answer."
    ),
    "wears_down": (
        "After {move} more can be thrown in, until {defender} is likely to run out of answers and"
        " take."
    ),
    "opens_rank": "If it beats the {card}, you can throw in your {cards}.",
    "draws_trump": "The {card} draws it out, which trades your trump for a higher one.",
    "easy_answer": "It beats the {card} cheaply, and is no use against {move}.",
    "helps_shed": "Throwing in the {card} only helps to get rid of it.",
    "lets_transfer": "After {other} it can be used to transfer.",
    "partner_joins": "After {move} it can be thrown in too.",
    # The hand that is left.
    "plain_will_do": (
        "The {cheap} does the job, so keep the trump {card} for when nothing else will."
    ),
    "lower_will_do": "The {cheap} is enough, so keep the {card} for a higher attack.",
    "not_worth_trump": "The {attack} is not worth a trump. Take, and keep the {card} for later.",
    "not_worth": "The {attack} is not worth your {card}. Take, and keep it for a higher attack.",
    "last_trump": "The {card} is your last trump. Keep it for the last bouts.",
    "saves_trump": "This is no time to spend a trump. Keep the {card} to defend with later.",
    "gives_away": "If you lay the {card}, expect {defender} to pick it up and use it against you.",
    "lower_first": "Get rid of the lower card, the {cheap}, and keep the {card} for defence.",
    "lowest_first": "Get rid of your low cards from the bottom up: the {cheap} before the {card}.",
    "too_good": "The {card} is too good to throw in. Keep it for defence.",
    "guard": "Keep the {card}, your only answer to it.",
    "guard_plain": "Keep the {card}, your only answer to it short of a trump.",
    "keeps_pair": "Keep the {cards} together: cards of one rank make a strong attack.",
    "last_of_suit": (
        "The {card} is your only card of its suit. Keep it for defence, and play the {cheap} from a"
        " longer one."
    ),
    "sheds": "This is your chance to get rid of the {cards}.",
    "sheds_and_draws": "Get rid of the {cards} while you can, and draw from the deck instead.",
    # The end of the deck, and of the game.
    "wins_face_up": (
        "Count the draw: after {move} the face-up {card} should come to you, and after {other} it"
        " goes to someone else."
    ),
    "nearer_face_up": (
        "Play for the face-up {card}: it is likelier to be yours after {move} than after {other}."
    ),
    "leads_last": (
        "Play for the lead when the deck ends: it is likelier to be yours after {move} than after"
        " {other}."
    ),
    "goes_out": "{move} gives you the chance to lay your last card in this bout, and go out.",
    "partner_out": "{move} gives your partner the chance to go out in this bout.",
    "lets_out": "{other} gives {opponent} the chance to go out in this bout.",
    # Where no idea is found.
    "decided_by": "That is when {move} gains most over {other}.",
    "plays_better": (
        "No one card decides it, but {move} ends better than {other} when both are played out."
    ),
    "sure_escape": (
        "After {move} you escape whatever the others hold or do. After {other} that is not sure."
    ),
    # Two proven lines.
    "line_throw_in": "{other} lets {opponent} throw in the {card}, and {move} does not.",
    "line_they_take": (
        "After {move} {defender} cannot beat the {card} and must take. After {other} everything is"
        " beaten."
    ),
    "line_you_take": (
        "With best play after {other}, you cannot beat the {card} and must take. After {move} you"
        " never take."
    ),
    "line_keeps": "Keep the {card}. You will need it to beat the {attack} later.",
    "line_draws_out": (
        "With best play {move} makes {opponent} spend the trump {card}, and {other} does not."
    ),
    "line_now": (
        "The {card} has to go now. With best play after {other}, you are left holding it."
    ),
    "line_sheds": (
        "With best play {move} rids you of the {card} in this bout. After {other} you are left"
        " holding it."
    ),
    "line_lead": "With best play {move} gives you the next lead, and {other} does not.",
    "line_left": (
        "With best play {other} leaves you the fool, holding {cards}, and {move} does not."
    ),
    "line_partner_left": (
        "With best play {other} leaves your partner holding cards at the end, and {move} does not."
    ),
    "line_draw": "With best play {move} escapes, and {other} only draws.",
}
HEAD_TO_HEAD = dict.fromkeys(("opponent", "defender", "next"), "your opponent")
AT_LARGER_TABLES = {
    "opponent": "an opponent",
    "defender": "the defender",
    "next": "the next player",
    "partner": "your partner",
}
# Of these parameters' cards any one will do.
ALTERNATIVES = ("threat", "beaters")

# After a rank, only a suit can be one of these letters.
SUIT_SIGNS = str.maketrans("cdhs", "♣♦♥♠")


@dataclass(frozen=True)
class Reason(Result):
    """A stable code, its parameters in notation, and the sentence in English."""

    code: str
    params: Params
    text: str

    def __str__(self) -> str:
        return self.text


def word_reason(code: str, params: Params, seats: int = 2) -> Reason:
    people = HEAD_TO_HEAD if seats == 2 else AT_LARGER_TABLES
    words = people | {name: _shown(name, params) for name in params}
    sentences = [REASONS[code]]
    if "threat" in params:
        odds = (
            "held" if params["chance"] == 10 else "any" if "+" in str(params["threat"]) else "one"
        )
        sentences.insert(0, ODDS[odds])
        words["holder"] = people[str(params["holder"])]
    texts = (sentence.format(**words).replace(" 1 times", " once") for sentence in sentences)
    return Reason(code, params, " ".join(text[0].upper() + text[1:] for text in texts))


def _shown(name: str, params: Params) -> str:
    text = str(params[name])
    if name in ("move", "other"):
        return _move(text, str(params["other" if name == "move" else "move"]))
    *rest, last = _signs(text).split("+")
    return f"{', '.join(rest)} {'or' if name in ALTERNATIVES else 'and'} {last}" if rest else last


def _move(text: str, rival: str) -> str:
    """As part of a sentence. A defence names its attack only if the rival lays the same card."""
    if isinstance(move := parse_move(text), Defend):
        same = move.cards == parse_move(rival).cards
        return f"the {_signs(move.card)}" + same * f" on the {_signs(move.attack)}"
    if text in ("take", "done"):
        return "taking" if text == "take" else "stopping"
    verb = {">": "transferring with ", "^": "showing "}.get(text[0], "")
    return f"{verb}the {_signs(text.lstrip('>^'))}"


def _signs(cards: object) -> str:
    return str(cards).translate(SUIT_SIGNS)
