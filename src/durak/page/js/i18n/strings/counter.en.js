export default {
  "count.trumps": "Trumps unseen:",
  "count.trumps.none": "No trump is unseen.",
  "count.known": "Computer holds at least:",
  "count.known.none": "None of the computer’s cards is known.",
  "count.hand": "Its whole hand:",
  "count.hand.none": "The computer has no cards left.",
  "count.others.none": "None of the others’ cards is known.",
  "count.discard": "Discarded:",
  "count.discard.none": "Nothing is discarded yet.",
};
