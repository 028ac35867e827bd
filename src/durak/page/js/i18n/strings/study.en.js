export default {
  "study.player": "Player {number}",
  "study.move": "{name}: {move}",
  "step.first": "First move",
  "step.previous": "Previous move",
  "step.next": "Next move",
  "step.last": "Last move",
  "step.slider": "Move",
  "study.taking": "The defender is taking.",
  "study.analyse": "Analyse this position",
  "study.oldScale": "old scale",
  "study.accuracyNote":
    "Accuracy is 0% for picking moves blindly and 100% for playing like the engine.",
};
