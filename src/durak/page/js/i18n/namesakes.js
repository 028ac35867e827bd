// Players who share a name.

/**
 * The same names with no two alike: a second Anna becomes "Anna 2". An empty name stays empty.
 * @param {string[]} names By seat.
 * @param {(seat: number) => number} [rank] Of two namesakes, the lower keeps the plain name.
 */
export function tellApart(names, rank = () => 0) {
  const given = names.map(() => "");
  for (const seat of [...names.keys()].sort((a, b) => rank(a) - rank(b))) {
    let name = names[seat];
    for (let copy = 2; name && given.includes(name); copy++) name = `${names[seat]} ${copy}`;
    given[seat] = name;
  }
  return given;
}
