export default {
  "part.attacks": "attacks",
  "part.defends": "defends",
  "part.takes": "takes",
  "part.out": "out",
  "part.pass": "pass",
  "part.partner": "partner",
  "part.attacks.you": "You attack",
  "part.defends.you": "You defend",
  "part.takes.you": "You take",
  "part.out.you": "You are out",
  "part.pass.you": "You pass",

  "face.lad": "Lad in a fur hat",
  "face.beauty": "Beauty in a kokoshnik",
  "face.merchant": "Merchant",
  "face.girl": "Girl in a wreath",
  "face.sailor": "Sailor",
  "face.granny": "Granny",
  "face.grandad": "Grandad",
  "face.pilot": "Pilot",

  "seats.skip": "Skip to the end",
  "seats.waitingFor": "{name} is being asked.",

  "seats.prompt.lead": "Your attack on {name}: lead any card.",
  "seats.prompt.coveredAdd": "Add a card for {name}, or press Done.",
  "seats.prompt.covered": "Nothing to add. Press Done.",

  "seats.event.shown.you": "Your last card, {card}, makes {suit} trumps.",
  "seats.event.shown.other": "The last card goes to {name}: {card}. Trumps are {suit}.",
  "seats.event.done.you": "You pass.",
  "seats.event.done.other": "{name} passes.",
  "seats.event.out.you": "You are out. Watch the rest, or skip to the end.",
  "seats.event.out.other": "{name} is out.",

  "seats.end.youFool": {
    one: "The others escaped and left you with {count} card.",
    other: "The others escaped and left you with {count} cards.",
  },
  "seats.end.fools": "{name} are the fools.",
  "seats.end.youFools": "The other team ran out of cards first.",
  "seats.end.drawn": "The last players ran out together, so nobody is the fool.",
  "seats.end.team.escaped": "Your team escaped!",
  "seats.end.team.fool": "Your team are the fools.",
  "seats.end.team.drawn": "A draw.",

  "seats.order": "Order of going out",
  "seats.fool": "fool",
  "seats.drawn": "draw",

  "seats.hint.proven_escape": "It escapes whatever the others do.",
};
