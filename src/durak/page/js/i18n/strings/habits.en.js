export default {
  "habit.lesson": "Lesson",
  "habit.takeLesson": "Take the lesson",
  "habit.examples": "Examples from this game",
  "habit.once": "It was your costliest error:",
  "habit.moves": { one: "{count} move", other: "{count} moves" },
  "habit.cost": {
    one: "Added up, {moves} cost {count} point:",
    other: "Added up, {moves} cost {count} points:",
  },
  "habit.share": {
    one: "{count} move · {share} of what you lost",
    other: "{count} moves · {share} of what you lost",
  },
  "kindOfError.early_trump": "Spending trumps early",
  "workOn.early_trump": "Work on saving your trumps",
  "advice.early_trump":
    "While the deck lasts, a trump is worth a lot. Look for a plain card, or take.",
  "kindOfError.missed_throw_in": "Missing a throw-in",
  "workOn.missed_throw_in": "Work on throwing in",
  "advice.missed_throw_in":
    "Before you stop, check every rank on the table for a card that you can add.",
  "kindOfError.costly_throw_in": "Throwing in the wrong card",
  "workOn.costly_throw_in": "Work on what you throw in",
  "advice.costly_throw_in":
    "Not every card that fits should go. Keep those that you will need to defend.",
  "kindOfError.needless_take": "Taking needlessly",
  "workOn.needless_take": "Work on beating what you can",
  "advice.needless_take":
    "Taking costs you the next attack too. See first what a defence would cost.",
  "kindOfError.costly_defence": "Defending when taking was better",
  "workOn.costly_defence": "Work on when to take",
  "advice.costly_defence":
    "A defence that fails, or costs your best cards, is worse than taking at once.",
  "kindOfError.wrong_defence": "Beating with the wrong card",
  "workOn.wrong_defence": "Work on what you beat with",
  "advice.wrong_defence":
    "Think of what can be thrown in on your card, and of the hand that it leaves.",
  "kindOfError.wrong_lead": "Leading the wrong card",
  "workOn.wrong_lead": "Work on what you lead",
  "advice.wrong_lead": "Think of what the defender can beat, and of what you can add afterwards.",
  "kindOfError.missed_transfer": "Missing a transfer",
  "workOn.missed_transfer": "Work on transferring",
  "advice.missed_transfer":
    "A transfer hands over the defence. Look for one before you beat or take.",
  "kindOfError.wrong_transfer": "A bad transfer",
  "workOn.wrong_transfer": "Work on when to transfer",
  "advice.wrong_transfer":
    "A transfer can come back, or spend a card that you need. Weigh it against beating or taking.",
  "kindOfError.endgame": "Misplaying the endgame",
  "workOn.endgame": "Work on the last bouts",
  "advice.endgame": "With the deck gone, count which cards are left, and plan to the last one.",
  "kindOfError.face_up": "Giving up the face-up trump",
  "workOn.face_up": "Work on winning the face-up trump",
  "advice.face_up":
    "As the deck runs out, count who will draw its last card: each card laid changes that.",
  "kindOfError.forgot_pickup": "Overlooking what was picked up",
  "workOn.forgot_pickup": "Work on remembering what was picked up",
  "advice.forgot_pickup":
    "Cards that an opponent took are still in their hand, ready to beat yours or be thrown in.",
  "kindOfError.fed_rank": "Offering new ranks to throw in on",
  "workOn.fed_rank": "Work on beating with ranks already out",
  "advice.fed_rank":
    "Each new rank on the table invites another attack. Prefer one that is there already.",
  "kindOfError.wasted_pair": "Wasting pairs",
  "workOn.wasted_pair": "Work on using your pairs",
  "advice.wasted_pair":
    "A pair sheds two cards in one attack. Lead it, and try not to split it in defence.",
};
