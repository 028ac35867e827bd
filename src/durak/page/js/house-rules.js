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
  transfer: {},
  first_bout_five: {},
  first_bout_no_transfer: { transfer: [true] },
  neighbours_only: { seats: [4, 5, 6], teams: [false] },
  teams: { seats: [4, 6] },
  show_trump: { transfer: [true] },
};

export const PACKS = [24, 32, 36, 52];
