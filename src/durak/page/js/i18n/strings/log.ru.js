export default {
  "gameLog.title": "Стол и ходы",
  "gameLog.moves": "Ходы партии",
  "gameLog.noMoves": "Ходов ещё не было.",
  "gameLog.commitment": "Отпечаток раздачи, полученный до первого хода:",
  "gameLog.revealed": "Это SHA-256 от такой соли и порядка карт:",
};
