export default {
  "rating.line": "Your rating is {figure}.",
  "rating.lineUnsure": "Your rating is {figure}, still settling.",
};
