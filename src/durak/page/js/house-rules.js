// Do not edit: `python -m scripts.page_types` writes this from `Rules`.

export const HOUSE_RULES = {
  transfer: false,
  first_bout_five: false,
  seats: 2,
  pack: 36,
  first_bout_no_transfer: false,
  neighbours_only: false,
  teams: false,
  show_trump: false,
};

export const NEEDS = {
  first_bout_no_transfer: "transfer",
  show_trump: "transfer",
};
