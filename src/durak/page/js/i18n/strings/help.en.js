export default {
  "help.title": "How to play",
  "help.pages": "Topic",
  "help.rules": "Rules",
  "help.tips": "Tips",
  "help.questions": "Questions",
  "help.controls": "Controls",
  "help.tutorial": "Learn by playing: two minutes",
  "help.tryTip": "Try it in a lesson",
  "help.table": "The rules at this table: {table}.",

  "help.rules.aim.title": "The aim",
  "help.rules.aim.text":
    "Get rid of your cards. Nobody wins at Durak: whoever runs out has escaped, and the last player left holding cards is the fool, in Russian the durak.",
  "help.rules.aim.teams":
    "You play in two teams, and partners sit in every second seat. Get rid of your cards, all of you. Nobody wins at Durak: the team that runs out has escaped, and everyone in the other is a fool.",
  "help.rules.deal.title": "The deal and trumps",
  "help.rules.deal.deck":
    "Each player gets six of the {count} cards. The bottom card of the deck lies face up, and its suit is trumps for the whole game.",
  "help.rules.deal.noDeck":
    "All {count} cards are dealt, six each, so there is no deck. The last card dealt is shown to everyone, names trumps, and stays with the player who got it.",
  "help.rules.deal.gold": "Your trumps are ringed in gold; in these pictures they are hearts.",
  "help.rules.deal.lowest":
    "Whoever holds the lowest trump attacks first. If nobody has one, the lowest card decides.",
  "help.rules.deal.fool":
    "The fool of the last game is attacked first. In the first game, and after a draw, whoever holds the lowest trump attacks first; if nobody has one, the lowest card decides.",
  "help.rules.order.title": "Whose turn it is",
  "help.rules.order.text": "Play goes clockwise, and the attacker attacks the next player.",
  "help.rules.order.teams":
    "When a player is out, the next partner clockwise who still has cards attacks and defends for that chair too.",
  "help.rules.beat.title": "Attacking and beating",
  "help.rules.beat.text":
    "The attacker lays any card, or several of one rank. The defender beats each with a higher card of the same suit, or with a trump. Only a higher trump beats a trump.",
  "help.rules.transfer.title": "Transferring",
  "help.rules.transfer.text":
    "Until a card has been beaten, the defender may lay a card of the attack’s rank and pass the whole attack to the next player, if that player holds enough cards to answer it. It can be passed on again.\nA trump of that rank can either beat or transfer, and you are asked which.",
  "help.rules.transfer.first_bout_no_transfer": "Nobody may transfer until the first discard.",
  "help.rules.transfer.show_trump":
    "If you hold the trump of that rank, you may show it instead of laying it. It stays in your hand and the attack passes on as it is, so the next player needs only one card for each attack. A trump can be shown only once in a bout, and can still be played afterwards.",
  "help.rules.add.title": "Adding cards",
  "help.rules.add.two":
    "Once everything is beaten, the attacker may add cards of any rank on the table, whoever played it. These must be beaten too.",
  "help.rules.add.several":
    "Once everything is beaten, cards of any rank on the table may be added, whoever played it. These must be beaten too. The attacker is asked first, and then each of the others in turn.",
  "help.rules.add.neighbours":
    "Once everything is beaten, cards of any rank on the table may be added, whoever played it. These must be beaten too. Only the defender’s neighbours add: first the attacker, and then the player after the defender.",
  "help.rules.add.teams":
    "Once everything is beaten, cards of any rank on the table may be added, whoever played it. These must be beaten too. Only the attacking team adds: first the attacker, and then each partner in turn.",
  "help.rules.add.limit":
    "One round of this is a bout. It holds at most six attacks in all, and no more than the defender had cards when it began.",
  "help.rules.add.five": "Until the first discard, the limit is five instead of six.",
  "help.rules.add.pass": "When you have nothing to add, the game passes for you.",
  "help.rules.add.passWithFriends":
    "When you have nothing to add, the game passes for you. It waits a moment of random length first, so that its speed does not show your hand.",
  "help.rules.bout.title": "Done or Take",
  "help.rules.bout.two":
    "Done: everything is beaten and the attacker adds no more. The cards are discarded for good, and the defender attacks next.\nTake: the defender cannot or will not beat a card. The attacker may still add matching ranks. The defender then picks up the whole table and is attacked again.",
  "help.rules.bout.several":
    "Done: you add nothing just now. When everything is beaten and nobody adds more, the cards are discarded for good, and the defender attacks next.\nTake: the defender cannot or will not beat a card. Matching ranks may still be added. The defender then picks up the whole table, and the next player attacks.",
  "help.rules.draw.title": "Drawing",
  "help.rules.draw.two":
    "After each bout you both draw up to six cards, the attacker first. The face-up trump is the last card drawn.",
  "help.rules.draw.several":
    "After each bout everyone draws up to six cards: first the player who led it, and the defender last. The face-up trump is the last card drawn.",
  "help.rules.end.title": "The end",
  "help.rules.end.two":
    "When the deck is gone, whoever has no cards after a bout has escaped. The defender always gets to answer the last card, and if that empties both hands the game is a draw.",
  "help.rules.end.several":
    "Whoever has no cards after a bout, and none left to draw, is out. The rest play on until one is left. If the last players run out together, it is a draw between them.",
  "help.rules.end.teams":
    "Whoever has no cards after a bout, and none left to draw, is out. The game ends when a whole team is out. If both teams run out together, it is a draw.",
  "help.rules.end.repetition":
    "If the same position starts a bout for the third time, the game is a draw.",
  "help.rules.epaulettes.title": "Epaulettes",
  "help.rules.epaulettes.text":
    "If the game ends with the fool taking, each unbeaten card of the pack’s lowest rank goes on the fool’s shoulders as an epaulette. They are counted for the honour of it, and change no score.",
  "help.rules.clock.title": "The clock",
  "help.rules.clock.text":
    "You have {seconds} seconds for each move. When they run out, the computer makes that move for you. After two in a row it holds your seat, until you press I’m back.",
  "help.rules.others.title": "Other tables",
  "help.rules.others.text":
    "To choose another game, pack or number of players, or a house rule, open Opponents and rules in the menu. This page then gives that table’s rules from its deal on.",

  "help.figure.ranks": "From the lowest card to the ace",
  "help.figure.higher": "Same suit, higher card",
  "help.figure.trump": "Any trump beats another suit",
  "help.figure.higherTrump": "A higher trump",
  "help.figure.onTable": "With these on the table…",
  "help.figure.mayAdd": "…add any nine or queen",
  "help.figure.transfer": "A nine on a nine: now the next player must beat both",
  "help.figure.epaulettes": "One for each shoulder",
  "help.figure.low": "Good early leads",
  "help.figure.waste": "A waste: better to take",
  "help.figure.thrift": "Just enough",
  "help.figure.trumps": "All the trumps there are",
  "help.figure.pair": "Lead one, then add the other",

  "help.tips.low.title": "Lead low plain cards early",
  "help.tips.low.text":
    "While the deck lasts, every card you shed is replaced, and a low one is usually replaced by something better. Keep your trumps and aces for later.",
  "help.tips.top.title": "Don’t spend a top trump on a small card",
  "help.tips.top.text":
    "Beat with the cheapest card that will do. A high trump spent early saves you one small card; kept, it can decide the ending.",
  "help.tips.count.title": "Count the {trumps} trumps",
  "help.tips.count.text":
    "Start with your own and the card that names trumps, then tick off each one that is discarded. You will know when your best trump has become unbeatable, and when nobody else has any left.",
  "help.tips.deck.title": "Watch the deck count",
  "help.tips.deck.text":
    "With a thick deck, collect good cards. As it thins, work out who will draw the face-up trump: the attacker draws first, so adding one card more or fewer can bring it to you. Once the deck is gone, stop saving and get out.",
  "help.tips.pairs.title": "Keep pairs",
  "help.tips.pairs.text":
    "Cards of one rank leave your hand in a single bout, and the defender needs an answer to each. That counts most as the deck runs out. When defending, go a little higher for a rank that is already on the table: it gives the attacker nothing new to add.",
  "help.tips.cheap.title": "Know when taking is cheap",
  "help.tips.cheap.text":
    "Beat what a plain card can beat, since taking costs you your turn to attack. But early in the game, take rather than spend the king or the ace of trumps. If you cannot beat everything, take at once: every card you beat with comes back to you, and shows another rank to throw in.",
  "help.tips.remember.title": "Remember what was picked up",
  "help.tips.remember.text":
    "Those cards stay in that hand until you see them played. Notice why they were taken, too: someone who did not beat a low club probably has no higher one.",
  "help.tips.last.title": "Attack a last card with care",
  "help.tips.last.text":
    "If your opponent beats your lead with their last card, they are out. So lead something that card cannot beat, even your best trump. They have to take, and you attack again, with room for more cards.",
  "help.tips.several.title": "In company, just don’t be last",
  "help.tips.several.text":
    "With three or more, going out first is worth no more than going out second. Use the others’ attacks to shed your low cards, and expect a harder defence: every rank you beat with is offered to more than one attacker.",
  "help.tips.teams.title": "Play for the team",
  "help.tips.teams.text":
    "Going out first is worth nothing if a partner is left with cards. Add your low cards to your team’s attacks, and while the deck lasts, prefer low ranks that you saw a partner pick up.",

  "help.questions.hidden.title": "Can the others see my cards?",
  "help.questions.hidden.text":
    "No. While a game lasts, each player’s device is sent only that player’s hand and what is played in the open. The link alone shows no hand.",
  "help.questions.peek.title": "Does the computer see my cards?",
  "help.questions.peek.text":
    "No, at any level. It is given only what a person in its seat would know: its own hand and everything played in the open. Master remembers all of that, so once the deck is gone and two of you are left it can work out your hand, and you can do the same to it.",
  "help.questions.deal.title": "Is the deal fair?",
  "help.questions.deal.shuffle":
    "The deck is shuffled at random, the same way at every level and whatever the score.",
  "help.questions.deal.text":
    "At the start of a game your browser is given a fingerprint of the deck’s order (a salted SHA-256 hash). At the end the order is revealed, and the page checks it against the fingerprint and against the cards you were dealt.\nThat proves one thing: the order was fixed before the first move. It does not prove that the shuffle was random, or that nobody looked at the cards. For those, the program’s source is open to read.",
  "help.questions.levels.title": "How do the levels differ?",
  "help.questions.levels.text":
    "There are ten, and each wins about six games in ten against the one below. The first three make a learner’s mistakes, each fewer than the last. Club plays soundly, with the cheapest card that will do, but neither remembers nor plans. From Regular to Candidate they look ahead and count trumps, but lose track of other cards. Champion forgets nothing, and Master also looks further.",
  "help.questions.company.title": "Do the computers gang up on me?",
  "help.questions.company.text":
    "No. Each sees only its own cards and tells the others nothing. They treat you like any other player.",
  "help.questions.done.title": "Why do I press Done after defending?",
  "help.questions.done.text":
    "So that you can look at the table before it is cleared. No more cards can be added by then. In Settings you can have bouts finish by themselves when Done is the only move.",
  "help.questions.absent.title": "What if somebody is slow, or leaves?",
  "help.questions.absent.text":
    "The game goes on. The computer holds the seat of anyone who leaves, or who keeps the table waiting too long. The link brings that player back, in the same browser, to the same cards.",
  "help.questions.refused.title": "Why can’t I play this card?",
  "help.questions.refused.text":
    "Try it, and the game tells you. Usually it is the wrong suit or too low, its rank is not on the table, or the bout is full.",
  "help.questions.score.title": "Which games count in the score?",
  "help.questions.score.text":
    "Every fresh deal counts once, as escaped, fool or drawn. Giving up counts as being the fool. Games with a hint or an undo are counted apart, as assisted. The tutorial, puzzles and deals played again do not count.\nEach level has its own score at each kind of table: the number of players, teams or not, and the pack.",
  "help.questions.score.friends":
    "The bar counts how often each of you has been the fool at this table. Games with friends have a total of their own, and change no other score.",
  "help.questions.coach.title": "Can I get help during a game?",
  "help.questions.coach.text":
    "Hint marks the best move, with your chances, the reason for it, and any move that is about as good. Undo takes back your last move. The card counter, which you can turn on in Settings, shows the unseen trumps, the discards and the cards known to be in other hands.\nThe hint and the counter use only what you could know yourself.",
  "help.questions.review.title": "Was it me, or the cards?",
  "help.questions.review.text":
    "Open the review after a game. It compares each of your choices with the best move given what you could see, so a bad draw is never called a mistake. In an even game, losing 5, 10 or 15 points of your chances is an inaccuracy, a mistake or a blunder. Far ahead or far behind, it takes fewer. Losses of one kind add up to a habit, and the review names the costliest. You can try the position again, see every move ranked, and step through what follows.\nChances assume strong opponents, so against weaker ones you will do better. Accuracy is 0% for picking blindly and 100% for the engine.",
  "help.questions.review.practice":
    "Your errors come back as puzzles: see Puzzles, Practise your errors.",
  "help.questions.analysis.title": "What should I have played last night?",
  "help.questions.analysis.text":
    "Open the analysis board from the menu, and tap in what you knew: trumps, the size of the deck, your hand and the table. Name as many discards as you remember, or none. It ranks every move, with chances and reasons, and you can play on for either side.\nIt also opens from any point of a replay or a review, and a position can be shared as a link or a short text.",
  "help.questions.puzzles.title": "What are the puzzles?",
  "help.questions.puzzles.text":
    "Endings in which exactly one first move escapes. There is one a day, the same for everyone, and as many more as you like at three difficulties.",
  "help.questions.saved.title": "Where are my games kept?",
  "help.questions.saved.text":
    "In this browser, on this device. There is no account, and the server keeps no game against the computer. Close the page and your game resumes at the same move.",
  "help.questions.saved.friends":
    "The game at this table is on the server, so you can close the page and come back by the link. Each finished game is then kept in this browser, on this device. There is no account.",
  "help.questions.saved.games":
    "Under Games you can replay a game, share it as a link, or export everything to a file for another device. Clearing the browser’s data erases whatever you have not exported, and Safari does so by itself after seven days without a visit, unless the game is on your home screen.",
  "help.questions.install.title": "Can I put it on my home screen?",
  "help.questions.install.text":
    "Yes: choose Add to Home Screen or Install in your browser’s menu. If the foot of the menu says that the game works with no connection, all of it does but playing with friends. Otherwise it needs one.",

  "help.controls.touch.title": "Finger or mouse",
  "help.controls.touch.text":
    "Tap a card to play it, or drag it onto the table or onto the attack it should beat. With several attacks open, tap the attack and then your card; a card that fits only one needs no first tap.\nTo lay several cards of one rank at once, press Together, pick them, and press Lay.",
  "help.controls.reader.title": "Screen readers",
  "help.controls.reader.text":
    "Every move is announced, and each card says its name and whether it is a trump. You can have the table read out, or open the list of moves, at any time.",
  "help.controls.keys.title": "Keyboard",
  "help.controls.keys.text":
    "Letters go by their place on the keyboard, so they work on a Russian layout too.",
};
