export default {
  "rating.line": "Ваш рейтинг {figure}.",
  "rating.lineUnsure": "Ваш рейтинг {figure}, пока неточный.",
};
