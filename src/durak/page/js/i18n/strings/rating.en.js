export default {
  "rating.line": "Rating {figure}.",
  "rating.lineUnsure": "Rating {figure}, still settling.",
};
