export default {
  "hint.chances": "Best: {move} · {chances} against strong play",
  "hint.proven": "Best: {move} · chances {chances}, proven",
  "hint.draw": "Best: {move} · a draw, proven",
  "hint.only_move": "It is your only move.",
  "hint.proven_escape": "It escapes whatever the computer does.",
  "hint.proven_draw": "It holds a draw, and nothing does better.",
  "hint.take_cannot_cover": "You cannot beat every open attack.",
  "hint.not": "Why not {other}?",
  "hint.asGood": "About as good: {other}.",
  "hint.together": "Tap each, then press Lay.",
};
