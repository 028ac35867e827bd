export default {
  "study.player": "Player {number}",
  "study.move": "{name}: {move}",
  "step.first": "First move",
  "step.previous": "Previous move",
  "step.next": "Next move",
  "step.last": "Last move",
  "step.slider": "Move",
  "study.taking": "The defender is taking.",
};
