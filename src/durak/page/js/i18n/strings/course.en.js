export default {
  "course.title": "Lessons",
  "course.intro":
    "Each lesson is one idea, and a few positions to try it in. Take them in order, or start anywhere.",
  "course.begun": "You have learnt {learnt} of the {total} lessons.",
  "course.finished": "You have learnt them all. Each lesson has more positions whenever you like.",
  "course.puzzles": "Try a puzzle",
  "course.place": "Lesson {number} of {total}",
  "course.progress": "{right} of {goal} right at the first try",
  "course.start": "Try it",
  "course.resume": "Carry on",
  "course.finding": "Finding a position…",
  "course.right": "Right!",
  "course.again": "That’s it.",
  "course.firstTries": "Only first tries fill a dot.",
  "course.learnt": "Right, and the lesson is learnt!",
  "course.alike": "The same idea works with {move}.",
  "course.worse": "There is a better move than {move}.",
  "course.loses": "After {move} best play leaves you the fool.",
  "course.onlyDraws": "After {move} it is only a draw.",
  "course.retry": "Try again",
  "course.answer": "Show the answer",
  "course.next": "Next position",
  "course.more": "Another position",
  "course.nextLesson": "Next lesson",
  "course.contents": "All lessons",
  "course.chances": "Your chances against strong play",
  "course.proven": "Best play from here:",
  "course.guessed": "How the bout may go:",
  "course.idea": "The idea",
  "course.discards": "The discards",
  "course.took": "{name} picked up: {cards}",
  "course.partnerTook": "Your partner picked up: {cards}",
  "course.gone": "Among the discards: {cards}",
  "course.trumpsGone": "Trumps discarded: {cards}",

  "lesson.lead.title": "What to lead",
  "lesson.lead.gist": "Low plain cards go first.",
  "lesson.lead.text":
    "While the deck lasts, you draw a new card for each one that you lay. So lead your worst: a low plain card is usually replaced by something better.\nEven the lowest trump beats every plain card. Keep trumps and aces to defend with.",
  "lesson.lead.task": "Choose your lead.",
  "help.figure.later": "Keep these for later",
  "why.lead_low": "Swap the {card} for a fresh card, and keep the {kept} to defend with.",
  "nudge.lead_low": "Which card would you miss least?",
  "why.lead_plain":
    "The {kept} looks small, but it is a trump and beats any plain card. Lead the {card}.",
  "nudge.lead_plain": "Look at which suit is trumps. Then shed your worst card.",

  "lesson.throw_in.title": "Throwing in",
  "lesson.throw_in.gist": "Shed low cards, and keep trumps.",
  "lesson.throw_in.text":
    "Every rank on the table is a chance to shed a card, and the defender’s cards count too. Before you stop, look for a low plain card that fits.\nBut not all that fits should go. While the deck is thick, stop rather than throw in a trump.",
  "lesson.throw_in.task": "Throw in, or stop?",
  "help.figure.shed": "A ten was laid, so any ten may follow",
  "why.throw_low": "The {card} fits, and is of little use to you. This is a free way to shed it.",
  "nudge.throw_low": "Check every rank on the table against your low cards.",
  "why.hold_back": "Only a trump fits, and the {kept} will be worth more when you defend.",
  "nudge.hold_back": "What would that card be worth to you later?",

  "lesson.trumps.title": "Spending trumps",
  "lesson.trumps.gist": "Beat in suit if you can, or else trump low.",
  "lesson.trumps.text":
    "Trumps decide the ending, so make them last. A high plain card beats only its own suit, and a low trump beats three suits: spend the plain one.\nWhen only a trump will do, use a low one. If it would be the king or the ace, and the deck is thick, take instead.",
  "lesson.trumps.task": "Defend, and spare your trumps.",
  "help.figure.plainly": "In suit, even with a king",
  "help.figure.lowTrump": "Or else with a low trump",
  "why.beat_plain": "The {card} does the job, and the trump {kept} is left for any suit.",
  "nudge.beat_plain": "Can you beat it without a trump?",
  "why.trump_low": "It takes a trump, and the {card} is enough. Keep the {kept} for the ending.",
  "nudge.trump_low": "It is worth beating. What is the least that will do?",

  "lesson.take.title": "When to take",
  "lesson.take.gist": "Count what the defence would cost.",
  "lesson.take.text":
    "Taking adds to your hand and costs you your turn to attack. So beat whatever a plain card can beat.\nBut while the deck is thick, a plain card or two is not worth the king or the ace of trumps: take. Once the deck is gone, stop saving.",
  "lesson.take.task": "Beat, or take?",
  "help.figure.cheap": "Cheap: beat it",
  "help.figure.dear": "Too dear early on: take",
  "why.take_to_save":
    "The {attack} would cost you the {kept}. With so much deck left, it is cheaper to take.",
  "nudge.take_to_save": "Look at the deck. Is this attack worth such a card?",
  "why.beat_cheaply":
    "The {card} beats the {attack} and costs no trump. Taking would give up your turn to attack.",
  "nudge.beat_cheaply": "What is the cheapest way to beat it?",
  "why.stop_saving":
    "The deck is gone, and this is what the {card} was saved for. Beat the {attack}.",
  "nudge.stop_saving": "Look at the deck. What are you saving for?",

  "lesson.pairs.title": "Pairs",
  "lesson.pairs.gist": "Two cards leave in one attack.",
  "lesson.pairs.text":
    "Cards of one rank leave your hand in a single attack, and the defender needs an answer to each. That matters most at the end.\nAs the deck runs out, beat with a lone card rather than split a pair. With only a few cards left, look at leading the pair first.",
  "lesson.pairs.task": "Make the most of your pair.",
  "why.lead_pair":
    "The {cards} go in one attack. Lead the {other}, and you do not get out in time.",
  "nudge.lead_pair": "Which lead lets you shed two cards in one bout?",
  "why.keep_pair":
    "The {card} is higher, but it is alone. The {cards} stay together for your own attack.",
  "nudge.keep_pair": "Beat it, but look at the hand that you would be left with.",

  "lesson.ranks.title": "Not feeding ranks",
  "lesson.ranks.gist": "Give them nothing to throw in.",
  "lesson.ranks.text":
    "The card that you beat with puts its rank on the table, and the attacker may throw in on it.\nSo it is worth going a little higher for a rank that is on the table already, or one whose other cards are all gone or in your hand.",
  "lesson.ranks.task": "Beat it, and let nothing new in.",
  "help.figure.sameRank": "A second jack lets nothing new in",
  "why.same_rank":
    "The rank of the {card} is on the table already. The {other} would open a new one.",
  "nudge.same_rank": "Which ranks are on the table already?",
  "why.spent_rank":
    "No card is left to throw in on the {card}. Cards of the same rank as the {other} are still out.",
  "nudge.spent_rank": "Count each rank: in your hand, on the table and in the discards.",

  "lesson.remember.title": "What was picked up",
  "lesson.remember.gist": "Those cards are still in that hand.",
  "lesson.remember.text":
    "Cards that an opponent takes stay in that hand until you see them played. Here they are shown face up. In a game you have to remember them.\nDo not beat with a rank that they are waiting to throw in. And at the end, do not lead what you know that they can beat.",
  "lesson.remember.task": "Play around the cards that you know.",
  "help.figure.waiting": "They picked up a ten, and here it comes",
  "why.avoid_known":
    "Your opponent picked up the {known}, and could throw in on the {other}. Beat with the {card}.",
  "nudge.avoid_known": "Which ranks is your opponent waiting to throw in?",
  "why.lead_past_known":
    "The {known} that was picked up would beat the {other}. Nothing that was picked up beats the {card}.",
  "nudge.lead_past_known": "Which of your cards can the picked-up ones not beat?",

  "lesson.face_up.title": "The face-up trump",
  "lesson.face_up.gist": "Count who draws the last card.",
  "lesson.face_up.text":
    "The face-up trump is the last card of the deck, and the attacker draws first, back up to six.\nWhen it is a high one, count: lay as many cards as the deck holds, and it is yours. That is worth a higher lead, or a good card thrown in.",
  "lesson.face_up.task": "Win the face-up trump.",
  "help.figure.faceUp": "Worth fighting for",
  "why.throw_for_face_up":
    "One more card, and your draw reaches the {face_up}. That is worth even the {card}.",
  "nudge.throw_for_face_up": "How many cards will you draw, and how many does the deck hold?",
  "why.lead_for_face_up":
    "Lay the {cards}, and your draw reaches the {face_up}. The {other} alone falls short.",
  "nudge.lead_for_face_up": "How many cards must you lay to draw the last one?",

  "lesson.counting.title": "Counting trumps",
  "lesson.counting.gist": "Know when yours cannot be beaten.",
  "lesson.counting.text":
    "There are nine trumps. Tick off your own and each one that is discarded. When the deck is gone, the rest are in your opponent’s hand.\nIf none is left, your aces and trumps cannot be beaten. If only lower ones are, your trump is as good as the ace. Lead those first, and your weak card last.",
  "lesson.counting.task": "Count the trumps, then lead.",
  "why.top_trump":
    "Of the trumps, your opponent has only the {theirs}, so the {card} cannot be beaten. The {last} can go last.",
  "nudge.top_trump": "Is any trump above yours still out?",
  "why.no_trumps_left":
    "Your opponent has no trump, so the {card} cannot be beaten. The {last} can go last.",
  "nudge.no_trumps_left": "How many trumps are neither discarded nor in your hand?",

  "lesson.last_bouts.title": "The last bouts",
  "lesson.last_bouts.gist": "Winners first, the loser last.",
  "lesson.last_bouts.text":
    "At the end, “low cards first” turns round. Lead what cannot be beaten: your opponent has to take, and you lead again. Your last card may be beaten, for you are out by then.\nAbove all, never lead what an opponent’s last card can beat, if you have anything else.",
  "lesson.last_bouts.task": "Lead, and get out first.",
  "help.figure.first": "These first",
  "help.figure.loser": "This last",
  "why.last_card":
    "The {theirs} would beat the {other}, and your opponent would be out. It cannot beat the {card}.",
  "nudge.last_card": "What can that last card not beat?",
  "why.winners_first": "The {card} cannot be beaten, so you keep the lead. The {last} can go last.",
  "nudge.winners_first": "Which of your cards keep you the lead?",

  "lesson.transfer.title": "Transferring",
  "lesson.transfer.gist": "Pass it on, but not with a trump.",
  "lesson.transfer.text":
    "In transfer Durak, a card of the attack’s rank passes the whole attack on. You shed a card, and it is your opponent who must defend. Look for that before you beat.\nBut while the deck is thick, do not transfer with a trump when a plain card would beat the attack.",
  "lesson.transfer.task": "Transfer, or beat?",
  "help.figure.passed": "An eight on an eight: now they defend",
  "why.transfer_plain":
    "The {card} hands the defence to your opponent, and you still have the {kept}.",
  "nudge.transfer_plain": "Do you hold the attack’s rank?",
  "why.spare_transfer": "A transfer would cost the trump {kept}. The {card} beats it for less.",
  "nudge.spare_transfer": "What would each way cost you?",

  "lesson.partner.title": "Playing with a partner",
  "lesson.partner.gist": "Attack together.",
  "lesson.partner.text":
    "In pairs you escape together or not at all, and your partner sits opposite. Add your low plain cards to your partner’s attacks: you shed them, and the defender faces two hands.\nWhile the deck lasts, it is worth leading a little higher for a rank that you saw your partner pick up.",
  "lesson.partner.task": "Play for the pair.",
  "help.figure.partners": "You lead one, and your partner adds the other",
  "why.join_partner": "Your side is attacking. The {card} adds to that, and you are rid of it.",
  "nudge.join_partner": "Can you add anything to your partner’s attack?",
  "why.lead_for_partner":
    "Your partner picked up the {known}, and can throw in on the {card}. That is worth more than shedding the {other}.",
  "nudge.lead_for_partner": "Which ranks could your partner add to?",
};
