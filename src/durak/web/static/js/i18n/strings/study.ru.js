export default {
  "study.player": "Игрок {number}",
  "study.move": "{name} — {move}",
  "step.first": "В начало",
  "step.previous": "Предыдущий ход",
  "step.next": "Следующий ход",
  "step.last": "В конец",
  "step.slider": "Ход",
  "study.taking": "Отбивающийся берёт.",
};
