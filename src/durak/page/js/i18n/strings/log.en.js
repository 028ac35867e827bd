export default {
  "gameLog.title": "Table and moves",
  "gameLog.moves": "Moves, a bout to a line",
  "gameLog.noMoves": "No moves yet.",
  "gameLog.commitment": "The deal’s fingerprint, given before the first move:",
  "gameLog.revealed": "It is the SHA-256 of this salt and order:",
};
