export default {
  "help.title": "How to play",
  "help.pages": "Topic",
  "help.rules": "Rules",
  "help.tips": "Tips",
  "help.questions": "Questions",
  "help.controls": "Controls",
  "help.tutorial": "Learn by playing: two minutes",

  "help.rules.aim.title": "The aim",
  "help.rules.aim":
    "Get rid of your cards. Nobody wins at Durak: whoever runs out has escaped, and the last player left holding cards is the fool, in Russian the durak. These rules begin with the usual game here, for two players and 36 cards.",
  "help.rules.deal.title": "The deal and trumps",
  "help.rules.deal":
    "You each get six of the 36 cards. The bottom card of the deck lies face up, and its suit is trumps for the whole game. Your trumps are ringed in gold; in these pictures they are hearts.\nWhoever holds the lowest trump attacks first. If nobody has one, the lowest card decides.",
  "help.rules.beat.title": "Attacking and beating",
  "help.rules.beat":
    "The attacker lays any card, or several of one rank. The defender beats each with a higher card of the same suit, or with a trump. Only a higher trump beats a trump.",
  "help.rules.add.title": "Adding cards",
  "help.rules.add":
    "Once everything is beaten, the attacker may add cards of any rank on the table, whoever played it. These must be beaten too.\nOne round of this is a bout. It holds at most six attacks, and no more than the defender had cards when it began.",
  "help.rules.bout.title": "Done or Take",
  "help.rules.bout":
    "Done: everything is beaten and the attacker adds no more. The cards are discarded for good, and the defender attacks next.\nTake: the defender cannot or will not beat a card. The attacker may still add matching ranks. The defender then picks up the whole table and is attacked again.",
  "help.rules.draw.title": "Drawing",
  "help.rules.draw":
    "After each bout you both draw up to six cards, the attacker first. The face-up trump is the last card drawn.",
  "help.rules.end.title": "The end",
  "help.rules.end":
    "When the deck is gone, whoever has no cards after a bout has escaped. The defender always gets to answer the last card, and if that empties both hands the game is a draw.",
  "help.rules.transfer.title": "Transfer Durak",
  "help.rules.transfer":
    "A game that you can choose before a deal. Until a card has been beaten, the defender may lay a card of the attack’s rank and pass the whole attack to the next player, if that player holds enough cards to answer it. It can be passed on again.\nA trump of that rank can either beat or transfer, and you are asked which. If the same position starts a bout for the third time, the game is a draw.",
  "help.rules.several.title": "Three to six players",
  "help.rules.several":
    "Play goes clockwise, and the attacker attacks the next player. Once everything is beaten, or after Take, the attacker and then each of the others is asked whether to add cards. The limit of six is shared. When you have nothing to add, the game passes for you.\nThe player who led the bout draws first, and the defender last. A defender who beat everything attacks next; one who took is skipped.\nWhoever has no cards after the draw is out, and the rest play on until one is left.",
  "help.rules.teams.title": "Pairs",
  "help.rules.teams":
    "Four can play two against two, with partners sitting opposite. Only the attacker’s partner may add cards. When one partner is out, the other plays for both chairs. The game ends when one pair has no cards, and the other two are both fools.",
  "help.rules.packs.title": "24 or 52 cards",
  "help.rules.packs":
    "The short pack starts at the nines and serves up to four players. The long one starts at the twos.\nWhen the hands use up the whole pack there is no deck. The last card dealt is shown to everyone, names trumps, and stays with the player who got it.",
  "help.rules.house.title": "Other house rules",
  "help.rules.house":
    "First bout of five: until the first discard, a bout holds five attacks instead of six.\nNo transfer at first: nobody may transfer until the first discard.\nOnly neighbours add: only the attacker and the player after the defender may add cards.\nThe fool defends first: the fool of the last game is attacked first in the next. After a draw the lowest trump leads.",

  "help.figure.ranks": "From six, the lowest, to the ace",
  "help.figure.higher": "Same suit, higher card",
  "help.figure.trump": "Any trump beats another suit",
  "help.figure.higherTrump": "A higher trump",
  "help.figure.onTable": "With these on the table…",
  "help.figure.mayAdd": "…add any eight or queen",
  "help.figure.transfer": "A nine on a nine: now the attacker must beat both",
  "help.figure.long": "The long pack adds these in each suit",
  "help.figure.low": "Good early leads",
  "help.figure.waste": "A waste: better to take",
  "help.figure.thrift": "Just enough",
  "help.figure.trumps": "All the trumps there are",
  "help.figure.pair": "Lead one, then add the other",

  "help.tips.low.title": "Lead low plain cards early",
  "help.tips.low":
    "While the deck lasts, every card you shed is replaced, and a six is usually replaced by something better. Keep your trumps and aces for later.",
  "help.tips.top.title": "Don’t spend a top trump on a small card",
  "help.tips.top":
    "Beat with the cheapest card that will do. A high trump spent early saves you one small card; kept, it can decide the ending.",
  "help.tips.count.title": "Count the nine trumps",
  "help.tips.count":
    "Start with your own and the face-up card, then tick off each one that is discarded. You will know when your best trump has become unbeatable, and when the computer has none left. The pack of 24 has six trumps, and the pack of 52 has thirteen.",
  "help.tips.deck.title": "Watch the deck count",
  "help.tips.deck":
    "With a thick deck, collect good cards. As it thins, work out who will draw the face-up trump: the attacker draws first, so adding one card more or fewer can bring it to you. Once the deck is gone, stop saving and get out.",
  "help.tips.pairs.title": "Keep pairs",
  "help.tips.pairs":
    "Cards of one rank leave your hand in a single bout, and the defender needs an answer to each. When defending, beat with a rank that is already on the table if you can: it gives the attacker nothing new to add.",
  "help.tips.cheap.title": "Know when taking is cheap",
  "help.tips.cheap":
    "Early in the game, picking up one card costs little, above all if it is a trump or makes a pair. If you expect to take, take at once: every card you beat with comes back to you, and shows another rank to throw in.",
  "help.tips.remember.title": "Remember what the computer picked up",
  "help.tips.remember":
    "Those cards stay in its hand until you see them played. Notice why it took, too: if it did not beat a low club, it probably has no higher one.",
  "help.tips.last.title": "Attack a last card with care",
  "help.tips.last":
    "If the computer beats your lead with its last card, it is out. So lead something that card cannot beat, even your best trump. It has to take, and you attack again, with room for more cards.",

  "help.tips.company.title": "In company, just don’t be last",
  "help.tips.company":
    "With three or more, going out first is worth no more than going out second. Use the others’ attacks to shed your low cards, and expect a harder defence: every rank you beat with is offered to the whole table.",

  "help.questions.peek.title": "Does the computer see my cards?",
  "help.questions.peek":
    "No, at any level. It is given only what a person in its seat would know: its own hand and everything played in the open. Master remembers all of that, so once the deck is gone and two of you are left it can work out your hand, and you can do the same to it.",
  "help.questions.deal.title": "Is the deal fair?",
  "help.questions.deal":
    "The deck is shuffled at random, the same way at every level and whatever the score.\nAt the start of a game your browser is given a fingerprint of the deck’s order (a salted SHA-256 hash). At the end the order is revealed, and the page checks it against the fingerprint and against the cards you were dealt.\nThat proves one thing: the order was fixed before the first move. It does not prove that the shuffle was random, or that the computer did not look. For those, the program’s source is open to read.",
  "help.questions.levels.title": "How do the levels differ?",
  "help.questions.levels":
    "Beginner makes a newcomer’s mistakes. Club plays soundly, with the cheapest card that will do, but neither remembers nor plans. Expert looks ahead and counts trumps, but loses track of other cards. Master forgets nothing, looks further, and works endings out exactly. At a larger table, every computer plays at the level you chose.",
  "help.questions.company.title": "Do the computers gang up on me?",
  "help.questions.company":
    "No. Each sees only its own cards and tells the others nothing, not even its partner. They treat you like any other player.",
  "help.questions.done.title": "Why do I press Done after defending?",
  "help.questions.done":
    "So that you can look at the table before it is cleared. The computer has already finished adding cards by then. In Settings you can have bouts finish by themselves when Done is the only move.",
  "help.questions.refused.title": "Why can’t I play this card?",
  "help.questions.refused":
    "Try it, and the game tells you. Usually it is the wrong suit or too low, its rank is not on the table, or the bout is full.",
  "help.questions.score.title": "Which games count in the score?",
  "help.questions.score":
    "Every fresh deal counts once, as escaped, fool or drawn. Giving up counts as being the fool. Games with a hint or an undo are counted apart, as assisted. The tutorial, puzzles and deals played again do not count.\nEach level has its own score at each kind of table: the number of players, pairs or not, and the pack.",
  "help.questions.coach.title": "Can I get help during a game?",
  "help.questions.coach":
    "Hint marks the best move, with your chances and, where there is a plain one, the reason. Undo takes back your last move. The card counter, which you can turn on in Settings, shows the unseen trumps, the discards and the cards the computer is known to hold.\nThe hint and the counter use only what you could know yourself.",
  "help.questions.review.title": "Was it me, or the cards?",
  "help.questions.review":
    "Open the review after a game. It compares each of your choices with the best move given what you could see, so a bad draw is never called a mistake. Losing 5, 10 or 15 points of your chances is an inaccuracy, a mistake or a blunder, and what the search cannot settle is too close to call. You can try the position again, see every move ranked, and step through what follows.\nAccuracy is 0% for picking blindly and 100% for the engine. Your errors come back as puzzles: see Puzzles, Practise your errors.",
  "help.questions.analysis.title": "What should I have played last night?",
  "help.questions.analysis":
    "Open the analysis board from the menu, and tap in what you knew: trumps, the size of the deck, your hand and the table. Name as many discards as you remember, or none. It ranks every move, with chances and reasons, and you can play on for either side.\nIt also opens from any point of a replay or a review, and a position can be shared as a link or a short text.",
  "help.questions.puzzles.title": "What are the puzzles?",
  "help.questions.puzzles":
    "Endings in which exactly one first move escapes. There is one a day, the same for everyone, and as many more as you like at three difficulties.",
  "help.questions.saved.title": "Where are my games kept?",
  "help.questions.saved":
    "In this browser, on this device. There is no account, and the server keeps no games. Close the page and your game resumes at the same move.\nUnder Games you can replay a game, share it as a link, or export everything to a file for another device. Clearing the browser’s data erases whatever you have not exported, and Safari does so by itself after seven days without a visit, unless the game is on your home screen.",
  "help.questions.install.title": "Can I put it on my home screen?",
  "help.questions.install":
    "Yes: choose Add to Home Screen or Install in your browser’s menu. It still needs a connection to play.",

  "help.controls.touch.title": "Finger or mouse",
  "help.controls.touch":
    "Tap a card to play it, or drag it onto the table or onto the attack it should beat. With several attacks open, tap the attack and then your card; a card that fits only one needs no first tap.\nTo lay several cards of one rank at once, press Together, pick them, and press Lay.",
  "help.controls.reader.title": "Screen readers",
  "help.controls.reader":
    "Every move is announced, and each card says its name and whether it is a trump. You can have the table read out, or open the list of moves, at any time.",
  "help.controls.keys.title": "Keyboard",
  "help.controls.keys":
    "Letters go by their place on the keyboard, so they work on a Russian layout too.",
};
