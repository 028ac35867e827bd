export default {
  "phrase.best": "the best move",
  "phrase.take": "taking",
  "phrase.done": "stopping",
  "phrase.doneTaking": "stopping",
  "phrase.pass": "passing",
  "phrase.transfer": "transferring with {cards}",
  "phrase.show": "showing {cards}",
  "who.two": "your opponent",
  "who.larger": "another player",
  "side.two": "your opponent",
  "side.larger": "the rest of the table",
  "amount.times": { one: "once in 10", other: "{number} times in 10" },
  "amount.inTen": { one: "once in 10", other: "{number} in 10" },
  "amount.cards": { one: "{number} card", other: "{number} cards" },
  "amount.trumps": { one: "{number} trump", other: "{number} trumps" },

  "reason.only_move": "It is the only move.",
  "reason.proven_escape": "After {move} you escape, however play goes on.",
  "reason.proven_draw": "After {move} you hold a draw, however play goes on.",
  "reason.attack_unbeatable": "Nothing the defender can hold beats the {card}.",
  "reason.take_cannot_cover": "You cannot beat every attack, so it is better to take at once.",

  "reason.they_add": "After {move} {who} can add a card {a}; after {other}, {b}.",
  "reason.they_beat": "After {move} the attack can be beaten {a}; after {other}, {b}.",
  "reason.they_transfer": "After {move} {who} can transfer {a}; after {other}, {b}.",
  "reason.they_take": "After {move} {who} ends up taking {a}; after {other}, {b}.",
  "reason.you_take": "After {move} you end up taking {a}; after {other}, {b}.",
  "reason.avoids_take": "After {move} you avoid taking {a}.",
  "reason.face_up": "After {move} you draw the face-up {card} {a}; after {other}, {b}.",
  "reason.last_lead": "After {move} you lead when the deck ends {a}; after {other}, {b}.",
  "reason.cards_shed":
    "After {move} you get rid of {a} in this bout, on average; after {other}, {b}.",
  "reason.cards_taken": "After {move} you pick up {a}, on average; after {other}, {b}.",
  "reason.their_cards_taken": "After {move} {who} picks up {a}, on average; after {other}, {b}.",
  "reason.cards_taken_later":
    "After {move} you pick up {a} in the bouts to come, on average; after {other}, {b}.",
  "reason.trumps_spent": "After {move} this bout costs you {a}, on average; after {other}, {b}.",
  "reason.their_trumps_spent":
    "After {move} this bout costs {side} {a}, on average; after {other}, {b}.",
  "reason.trumps_left": "After {move} you later hold {a}, on average; after {other}, {b}.",
  "reason.their_trumps_left":
    "After {move} {side} later holds {a}, on average; after {other}, {b}.",

  "reason.keeps_trump": "{other} spends a trump, and {move} keeps it.",
  "reason.keeps_high": "{other} spends a higher card than {move}.",
  "reason.keeps_card":
    "{other} spends a card that is worth more in your hand, and {move} keeps it.",
  "reason.keeps_pair": "{other} splits your pair {cards}, and {move} keeps it together.",
  "reason.sheds": "{move} gets rid of more cards than {other}.",

  "reason.line_throw_in": "{other} lets {who} throw in the {card}, and {move} does not.",
  "reason.line_they_take":
    "After {move} {who} cannot beat the {card} and must take. After {other} everything is beaten.",
  "reason.line_you_take":
    "After {other} you cannot beat the {card} and must take. After {move} you never have to.",
  "reason.line_keeps":
    "{other} spends the card that beats the {attack} later, and {move} keeps it.",
  "reason.line_lead": "With best play, {move} gives you the next lead, and {other} does not.",
  "reason.line_draws_out":
    "With best play, {move} draws out your opponent’s trump {card}, and {other} does not.",
  "reason.line_sheds":
    "With best play, {move} rids you of the {card} in this bout. After {other} you are left holding it.",
  "reason.line_left":
    "With best play, {other} leaves you the fool with {cards} in hand, and {move} does not.",
  "reason.line_draw": "With best play, {move} escapes and {other} only draws.",
};
