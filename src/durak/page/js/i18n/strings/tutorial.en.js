export default {
  "tutorial.title": "Tutorial",
  "tutorial.skip": "Skip",
  "tutorial.step": "Step {number} of {total}",
  "tutorial.beat":
    "The aim is to get rid of your cards. Goose attacks with {attack}. Beat it with a higher card of that suit: tap {card}.",
  "tutorial.trump":
    "It added a nine, and you have no diamonds. The face-up {faceUp} by the deck makes hearts trumps, and a trump beats any other suit. Play {card}.",
  "tutorial.beaten":
    "All beaten! Press Done. These cards leave the game, and you both draw up to six while the deck lasts.",
  "tutorial.attack":
    "You beat off the attack, so now you attack. Any card will do, but low ones are best shed early. Lead {card}.",
  "tutorial.add":
    "Beaten. But an attacker may add any rank already on the table, and there is a ten now. Add {card}.",
  "tutorial.done":
    "Beaten again, and you have no seven, ten or jack to add. Press Done to end your attack.",
  "tutorial.take":
    "Only your ace of trumps could beat this, and it is too good to waste. Press Take to pick the card up.",
  "tutorial.again":
    "Whoever takes is attacked again. The ace is the highest card of its suit: beat {attack} with {card}.",
  "tutorial.beatenAgain": "Beaten. Press Done, and the attack is yours again.",
  "tutorial.pair":
    "The deck is gone, so the first to run out of cards escapes. You hold a pair of eights. Lead {card}.",
  "tutorial.throwIn":
    "Goose cannot beat it and is taking. You may still add a matching rank. Throw in {card}.",
  "tutorial.handOver": "Press Done, and Goose picks up both.",
  "tutorial.last":
    "It took, so you attack again. Nothing beats the ace of trumps. Play your last card: {card}.",
  "tutorial.finish": "Your hand is empty. Press Done to finish the game.",
  "tutorial.end":
    "You escaped! Goose is left holding cards, and so is the fool: the durak. That is the whole game.",
  "tutorial.play": "Play a real game",
  "tutorial.lessons": "Lessons",
};
