export default {
  "phrase.best": "из первой строки",
  "phrase.take": "«Беру»",
  "phrase.done": "«Бито»",
  "phrase.doneTaking": "«Пусть берёт»",
  "phrase.pass": "«Пас»",
  "phrase.transfer": "{cards} (перевод)",
  "phrase.show": "{cards} (перевод показом)",
  "who.two": "соперник",
  "who.larger": "другой игрок",
  "side.two": "у соперника",
  "side.larger": "у остальных",
  "amount.times": {
    one: "в {number} случае из 10",
    few: "в {number} случаях из 10",
    many: "в {number} случаях из 10",
  },
  "amount.inTen": "в {number} из 10",
  "amount.cards": {
    one: "{number} карту",
    few: "{number} карты",
    many: "{number} карт",
    other: "{number} карты",
  },
  "amount.trumps": {
    one: "{number} козырь",
    few: "{number} козыря",
    many: "{number} козырей",
    other: "{number} козыря",
  },

  "reason.only_move": "Другого хода нет.",
  "reason.proven_escape": "После хода {move} вы уже никак не останетесь в дураках.",
  "reason.proven_draw": "Ход {move} даёт ничью при любом продолжении.",
  "reason.attack_unbeatable": "Карту {card} отбивающемуся побить нечем.",
  "reason.take_cannot_cover": "Отбиться полностью нечем, так что лучше взять сразу.",

  "reason.they_add": "После {move} {who} может подкинуть {a}, после {other} — {b}.",
  "reason.they_beat": "После {move} есть чем отбиться {a}, после {other} — {b}.",
  "reason.they_transfer": "После {move} {who} может перевести {a}, после {other} — {b}.",
  "reason.they_take": "После {move} {who} в итоге берёт {a}, после {other} — {b}.",
  "reason.you_take": "После {move} вы в итоге берёте {a}, после {other} — {b}.",
  "reason.avoids_take": "После {move} вам не приходится брать {a}.",
  "reason.face_up": "После {move} открытый козырь {card} достаётся вам {a}, после {other} — {b}.",
  "reason.last_lead": "После {move} первый ход в концовке за вами {a}, после {other} — {b}.",
  "reason.cards_shed":
    "После {move} вы сбрасываете за этот заход в среднем {a}, после {other} — {b}.",
  "reason.cards_taken": "После {move} вы забираете в среднем {a}, после {other} — {b}.",
  "reason.their_cards_taken": "После {move} {who} забирает в среднем {a}, после {other} — {b}.",
  "reason.cards_taken_later":
    "После {move} вы в дальнейшем забираете в среднем {a}, после {other} — {b}.",
  "reason.trumps_spent":
    "После {move} вы тратите за этот заход в среднем {a}, после {other} — {b}.",
  "reason.their_trumps_spent":
    "После {move} {side} уходит за этот заход в среднем {a}, после {other} — {b}.",
  "reason.trumps_left": "После {move} у вас потом остаётся в среднем {a}, после {other} — {b}.",
  "reason.their_trumps_left":
    "После {move} {side} потом остаётся в среднем {a}, после {other} — {b}.",

  "reason.keeps_trump": "Ход {other} тратит козырь, а ход {move} его сберегает.",
  "reason.keeps_high": "Ход {other} отдаёт карту старше, чем ход {move}.",
  "reason.keeps_card":
    "Ход {other} отдаёт карту, которая нужнее на руках, а ход {move} её сберегает.",
  "reason.keeps_pair": "Ход {move} сохраняет пару {cards}, а ход {other} её разбивает.",
  "reason.sheds": "Ход {move} сбрасывает больше карт, чем ход {other}.",

  "reason.line_throw_in": "После хода {other} {who} подкидывает {card}, а после {move} — нет.",
  "reason.line_they_take":
    "После хода {move} {who} не может побить {card} и берёт. После {other} он отбивается.",
  "reason.line_you_take":
    "После хода {other} вам нечем побить {card}, и вы берёте. После {move} брать не придётся.",
  "reason.line_keeps":
    "Ход {other} отдаёт карту, которой потом надо побить {attack}, а ход {move} её сберегает.",
  "reason.line_lead": "При лучшей игре ход {move} даёт вам следующую атаку, а ход {other} — нет.",
  "reason.line_draws_out":
    "При лучшей игре ход {move} выбивает у соперника козырь {card}, а ход {other} — нет.",
  "reason.line_sheds":
    "При лучшей игре ход {move} избавляет вас от {card} в этом заходе, а после {other} эта карта так и останется у вас.",
  "reason.line_left":
    "При лучшей игре после хода {other} вы остаётесь в дураках с {cards} на руках, а после {move} — нет.",
  "reason.line_draw": "При лучшей игре ход {move} выигрывает, а ход {other} даёт только ничью.",
};
