export default {
  "record.line": "Line {line}: {cause}",
  "record.move": "{move} cannot be played. {cause}",

  // A refused move, told to the record's reader. The table has its own words for the player.
  "record.game_over": "The game is already over.",
  "record.not_your_turn": "It is seat {seat}’s turn.",
  "record.not_in_hand": "Seat {seat} is to move, and does not hold the {card}.",
  "record.card_twice": "It names one card twice.",
  "record.one_rank": "Cards laid together must be of one rank.",
  "record.must_defend":
    "Seat {seat} is defending here. A defence is written over its attack, as in 9s/7s.",
  "record.not_defending": "Seat {seat} is to move, and has no attack to answer.",
  "record.take_is_final": "The defender has already said take.",
  "record.must_lead": "No card has been led in this bout yet.",
  "record.rank_not_on_table": "No card of that rank is on the table.",
  "record.limit_reached": "This bout has room for no more attacks than {limit}.",
  "record.not_open": "The {card} is not an open attack.",
  "record.too_low": "The {card} is too low to beat the {attack}.",
  "record.wrong_suit": "Only a higher card of its suit, or a trump, beats the {attack}.",
  "record.needs_higher_trump": "Only a higher trump beats a trump.",
  "record.transfer_off": "The record’s Rules do not say transfer.",
  "record.transfer_first_bout": "These rules allow no transfer before the first discard.",
  "record.transfer_too_late":
    "A card of this bout is already beaten, so it is too late to transfer.",
  "record.transfer_rank": "Only a card of the attack’s rank can transfer it.",
  "record.transfer_short_hand": "The next seat holds too few cards to face the larger attack.",
  "record.show_off": "The record’s Rules do not say show_trump.",
  "record.show_not_trump": "Only a trump can be shown.",
  "record.show_twice": "The {card} has been shown in this bout already.",
  "record.show_short_hand": "The next seat holds too few cards to face the attack.",

  "error.not_on_device":
    "This game is not on this device. To open it elsewhere, use the link under Share in its replay.",
  "error.link_damaged":
    "This link is damaged or cut short. Ask for it again, or for the game’s record.",
  "error.link_newer": "This link was made by a newer version of the game.",
  "error.record_too_long":
    "This is too long to be a record: the limit is {limit} characters, with every pass written out.",
  "error.record_encoding": "This is not text in UTF-8, UTF-16, UTF-32 or Windows-1251.",
  "error.record_header": "This is not a Durak record: no line says “Durak record 3”.",
  "error.record_version": "This record is version {version}, which this Durak cannot read.",
  "error.record_epaulettes":
    "The result puts the epaulettes at {stated}, but the moves give {played}.",
  "error.record_several": "A second record starts here. Open one record at a time.",
  "error.record_field": "“{text}” is neither a bout nor a field of a record.",
  "error.record_repeated": "{field} repeats what an earlier line gave.",
  "error.record_rules":
    "Unknown rule “{text}”. Write standard, or any of transfer, first_bout_five, first_bout_no_transfer, neighbours_only, teams, show_trump, “4 seats” and “52 cards”.",
  "error.record_players": 'Write the {count} players in quotes, seat 0 first: "Anna", "Boris".',
  "error.record_no_start": "The record needs a Deal or a Position.",
  "error.record_leader": "The leader, “{text}”, is not a seat or does not fit the cards.",
  "error.record_bout": "Bout {expected} should come next, not bout {found}.",
  "error.record_done_missing":
    "Bout {bout} stops short: its “done”, or a move before it, is missing.",
  "error.record_no_order":
    "{move} is laid while an attack is open, and no legal order of the bout’s moves fits.",
  "error.record_not_asked": "{move} is seat {seat}’s, and that seat may not add to the bout here.",
  "error.record_ambiguous":
    "{move} may be added to the Take, or lead a new bout. Number the bouts.",
  "error.bad_card": "“{text}” is not a card of this pack.",
  "error.bad_suit": "“{text}” is not a suit.",
  "error.bad_move": "“{text}” is not a move, or names a card that is not in this pack.",
  "error.bad_seat": "There is no such seat at this table. Seats are counted from 0.",
  "error.deal_size": "A deal has {pack} cards, not {count}.",
  "error.dealt_twice": "The {card} is dealt twice.",
  "error.empty_hand": "A bout cannot start with an empty hand.",
  "error.face_up_not_trump": "The deck’s last card must be a trump, but the {card} is not.",
  "error.position_parts":
    "A position gives each seat’s hand, then the deck, trumps and the attacker, with | between them.",
  "error.record_result":
    "Unknown result “{text}”. Write “seat 0 is the fool”, “seat 0 resigned” (or another seat), “seats 0 and 2 are the fools”, “draw” or “unfinished”.",
  "error.record_mismatch": "The result says “{stated}”, but the moves give “{played}”.",
};
