export default {
  "phrase.best": "the best move",
  "phrase.take": "taking",
  "phrase.done": "stopping",
  "phrase.doneTaking": "stopping",
  "phrase.pass": "passing",
  "phrase.transfer": "transferring with the {cards}",
  "phrase.show": "showing the {cards}",
  "phrase.cards": "the {cards}",
  "phrase.defend": "the {cards} on the {attack}",
  "person.two": "your opponent",
  "person.opponent": "an opponent",
  "person.defender": "the defender",
  "person.next": "the next player",
  "person.partner": "your partner",
  "holder.two": "your opponent",
  "holder.opponent": "an opponent",
  "holder.defender": "the defender",
  "holder.partner": "your partner",
  "odds.times": { one: "once", other: "{count} times" },
  "odds.held": "{holder} holds the {threat}.",
  "odds.one": "The {threat} is still out, and {holder} has it about {times} in 10.",
  "odds.any": "{holder} has the {threat} about {times} in 10.",

  "reason.only_move": "It is the only move.",
  "reason.last_card": "That leaves you with no cards, and you escape.",
  "reason.proven_escape": "After {move} you escape, however play goes on.",
  "reason.proven_draw": "After {move} you hold a draw, however play goes on.",
  "reason.proven_loss": "Every move loses to best play, so hope for a slip.",
  "reason.all_equal": "Little hangs on this move, so play the natural one.",
  "reason.too_close": "No other move is clearly worse, so this is a close call.",
  "reason.no_need": "There is no need to part with the {card}: {move} does about as well.",
  "reason.feeds": "{other} lets it be thrown in, and {move} does not.",
  "reason.feeds_trump": "{other} lets it be thrown in, and only a trump beats it.",
  "reason.feeds_last_trump":
    "{other} lets it be thrown in, and only your last trump, the {card}, beats it.",
  "reason.feeds_unbeatable": "{other} lets it be thrown in, and then you cannot beat it.",
  "reason.take_at_once":
    "If you are going to take, do it at once: {other} only lets it be thrown in too.",
  "reason.needed_next": "It can be thrown in next, and you will need the {card} to beat it.",
  "reason.take_cannot_cover": "You cannot beat every open attack, so take now.",
  "reason.takes_anyway":
    "After {other} more cards come, and you will probably have to take anyway. Take while there is less to pick up.",
  "reason.take_trump":
    "Taking puts the trump {card} in your hand. Beat the attack off with {other}, and it is discarded.",
  "reason.take_back":
    "Taking brings your trump {card} back. Beat the attack off with {other}, and it is gone for good.",
  "reason.take_pair":
    "The {card} is worth picking up: it goes with your {cards} for a later attack.",
  "reason.ends_bout":
    "After {move} nothing can be thrown in. Taking would cost you your turn to attack.",
  "reason.beats_off":
    "Taking lands you with the {cards} and costs you your turn to attack. With {move} you have a fair chance to beat the attack off.",
  "reason.beats_off_pile":
    "Taking means picking up the whole table. With {move} you have a fair chance to beat the attack off.",
  "reason.passes_on": "Pass the attack on, and it is {next} who has to deal with the {cards}.",
  "reason.attack_unbeatable": "Nothing {defender} can hold beats the {card}.",
  "reason.needs_trump":
    "Only a trump can beat the {card}, so expect {defender} to spend one or take.",
  "reason.few_beat":
    "Apart from trumps, only the {beaters} can beat the {card}. About {a} times in 10 {defender} must spend a trump or take.",
  "reason.hard_to_beat":
    "About {a} times in 10 {defender} has no plain card to beat the {card}, and must spend a trump or take.",
  "reason.forces_take":
    "About {a} times in 10 {defender} has nothing to beat the {card}, and must take.",
  "reason.forces_pile":
    "About {a} times in 10 {defender} has nothing to beat the {card}, and must pick up the whole table.",
  "reason.follows_up": "Start with the {card}, and you have the {cards} to throw in after it.",
  "reason.one_at_a_time":
    "Lay just {move} for now. You can still add the {cards} once you have seen the answer.",
  "reason.wears_down":
    "After {move} more can be thrown in, until {defender} is likely to run out of answers and take.",
  "reason.opens_rank": "If it beats the {card}, you can throw in your {cards}.",
  "reason.draws_trump": "The {card} draws it out, which trades your trump for a higher one.",
  "reason.easy_answer": "It beats the {card} cheaply, and is no use against {move}.",
  "reason.helps_shed": "Throwing in the {card} only helps to get rid of it.",
  "reason.lets_transfer": "After {other} it can be used to transfer.",
  "reason.partner_joins": "After {move} it can be thrown in too.",
  "reason.plain_will_do":
    "The {cheap} does the job, so keep the trump {card} for when nothing else will.",
  "reason.lower_will_do": "The {cheap} is enough, so keep the {card} for a higher attack.",
  "reason.not_worth_trump":
    "The {attack} is not worth a trump. Take, and keep the {card} for later.",
  "reason.not_worth":
    "The {attack} is not worth your {card}. Take, and keep it for a higher attack.",
  "reason.last_trump": "The {card} is your last trump. Keep it for the last bouts.",
  "reason.saves_trump": "This is no time to spend a trump. Keep the {card} to defend with later.",
  "reason.gives_away":
    "If you lay the {card}, expect {defender} to pick it up and use it against you.",
  "reason.lower_first": "Get rid of the lower card, the {cheap}, and keep the {card} for defence.",
  "reason.lowest_first":
    "Get rid of your low cards from the bottom up: the {cheap} before the {card}.",
  "reason.too_good": "The {card} is too good to throw in. Keep it for defence.",
  "reason.guard": "Keep the {card}, your only answer to it.",
  "reason.guard_plain": "Keep the {card}, your only answer to it short of a trump.",
  "reason.keeps_pair": "Keep the {cards} together: cards of one rank make a strong attack.",
  "reason.last_of_suit":
    "The {card} is your only card of its suit. Keep it for defence, and play the {cheap} from a longer one.",
  "reason.sheds": "This is your chance to get rid of the {cards}.",
  "reason.sheds_and_draws": "Get rid of the {cards} while you can, and draw from the deck instead.",
  "reason.wins_face_up":
    "Count the draw: after {move} the face-up {card} should come to you, and after {other} it goes to someone else.",
  "reason.nearer_face_up":
    "Play for the face-up {card}: it is likelier to be yours after {move} than after {other}.",
  "reason.leads_last":
    "Play for the lead when the deck ends: it is likelier to be yours after {move} than after {other}.",
  "reason.goes_out": "{move} gives you the chance to lay your last card in this bout, and go out.",
  "reason.partner_out": "{move} gives your partner the chance to go out in this bout.",
  "reason.lets_out": "{other} gives {opponent} the chance to go out in this bout.",
  "reason.decided_by": "That is when {move} gains most over {other}.",
  "reason.plays_better":
    "No one card decides it, but {move} ends better than {other} when both are played out.",
  "reason.sure_escape":
    "After {move} you escape whatever the others hold or do. After {other} that is not sure.",
  "reason.line_throw_in": "{other} lets {opponent} throw in the {card}, and {move} does not.",
  "reason.line_they_take":
    "After {move} {defender} cannot beat the {card} and must take. After {other} everything is beaten.",
  "reason.line_you_take":
    "With best play after {other}, you cannot beat the {card} and must take. After {move} you never take.",
  "reason.line_keeps": "Keep the {card}. You will need it to beat the {attack} later.",
  "reason.line_draws_out":
    "With best play {move} makes {opponent} spend the trump {card}, and {other} does not.",
  "reason.line_now":
    "The {card} has to go now. With best play after {other}, you are left holding it.",
  "reason.line_sheds":
    "With best play {move} rids you of the {card} in this bout. After {other} you are left holding it.",
  "reason.line_lead": "With best play {move} gives you the next lead, and {other} does not.",
  "reason.line_left":
    "With best play {other} leaves you the fool, holding {cards}, and {move} does not.",
  "reason.line_partner_left":
    "With best play {other} leaves your partner holding cards at the end, and {move} does not.",
  "reason.line_draw": "With best play {move} escapes, and {other} only draws.",
};
