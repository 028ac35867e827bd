export default {
  "rating.line": "Рейтинг {figure}.",
  "rating.lineUnsure": "Рейтинг {figure}, пока неточный.",
};
