export default {
  "study.player": "Игрок {number}",
  "study.move": "{name} — {move}",
  "step.first": "В начало",
  "step.previous": "Предыдущий ход",
  "step.next": "Следующий ход",
  "step.last": "В конец",
  "step.slider": "Ход",
  "study.taking": "Отбивающийся берёт.",
  "study.analyse": "Разобрать позицию",
  "study.oldScale": "старая шкала",
  "study.accuracyNote": "Точность 0% — это ходы наугад, 100% — игра не хуже движка.",
};
