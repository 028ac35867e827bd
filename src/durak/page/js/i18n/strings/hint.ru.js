export default {
  "hint.chances": "Лучший ход: {move} · {chances} против сильной игры",
  "hint.proven": "Лучший ход: {move} · шансы {chances}, доказано",
  "hint.draw": "Лучший ход: {move} · ничья, доказано",
  "hint.only_move": "Другого хода нет.",
  "hint.proven_escape": "Так вы не останетесь в дураках, как бы ни сыграл компьютер.",
  "hint.proven_draw": "Так вы держите ничью, а большего не добиться.",
  "hint.take_cannot_cover": "Побить всё не получится.",
  "hint.not": "Почему не {other}?",
  "hint.asGood": "Примерно так же хорошо: {other}.",
  "hint.together": "Отметьте их и нажмите «Кладу».",
};
