// Reasons that the coach does not give, but that reviews kept from a release hold.
export default {
  "reason.they_add":
    "After {move} it is less likely that a card can be thrown in than after {other}.",
  "reason.they_beat": "{move} is harder to beat than {other}.",
  "reason.they_transfer":
    "After {move} {defender} is less likely to be able to transfer than after {other}.",
  "reason.they_take": "After {move} {opponent} is likelier to end up taking than after {other}.",
  "reason.you_take": "After {move} you are less likely to end up taking than after {other}.",
  "reason.avoids_take": "After {move} you may not have to take at all.",
  "reason.face_up": "The face-up {card} is likelier to be yours after {move} than after {other}.",
  "reason.last_lead":
    "The lead when the deck ends is likelier to be yours after {move} than after {other}.",
  "reason.cards_shed":
    "You tend to get rid of more cards in this bout after {move} than after {other}.",
  "reason.cards_taken": "You tend to pick up fewer cards after {move} than after {other}.",
  "reason.their_cards_taken":
    "After {move} {opponent} tends to pick up more cards than after {other}.",
  "reason.cards_taken_later":
    "In later bouts you tend to pick up fewer cards after {move} than after {other}.",
  "reason.trumps_spent":
    "This bout tends to cost you fewer trumps after {move} than after {other}.",
  "reason.their_trumps_spent": "{move} tends to draw out more trumps than {other}.",
  "reason.trumps_left": "{move} tends to leave you more trumps for later than {other}.",
  "reason.their_trumps_left": "{move} tends to leave fewer trumps against you than {other}.",
  "reason.keeps_trump": "{other} spends a trump, and {move} keeps it.",
  "reason.keeps_high": "{other} spends a higher card than {move}.",
  "reason.keeps_card": "The {card} is worth more in your hand, and {move} keeps it.",
};
