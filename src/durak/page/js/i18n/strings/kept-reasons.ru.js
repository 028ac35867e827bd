// Reasons that the coach does not give, but that reviews kept from a release hold.
export default {
  "reason.they_add": "После {move} вам подкидывают реже, чем после {other}.",
  "reason.they_beat": "После {move} отбиться труднее, чем после {other}.",
  "reason.they_transfer": "После {move} перевести труднее, чем после {other}.",
  "reason.they_take": "После {move} {opponent} берёт чаще, чем после {other}.",
  "reason.you_take": "После {move} вам реже приходится брать, чем после {other}.",
  "reason.avoids_take": "После {move} брать, может быть, и не придётся.",
  "reason.face_up": "После {move} открытый козырь {card} достаётся вам чаще, чем после {other}.",
  "reason.last_lead": "После {move} первый ход в концовке достаётся вам чаще, чем после {other}.",
  "reason.cards_shed":
    "После {move} вы обычно сбрасываете за этот заход больше карт, чем после {other}.",
  "reason.cards_taken": "После {move} вы обычно забираете меньше карт, чем после {other}.",
  "reason.their_cards_taken":
    "После {move} {opponent} обычно забирает больше карт, чем после {other}.",
  "reason.cards_taken_later":
    "После {move} вам в дальнейшем обычно приходится брать меньше, чем после {other}.",
  "reason.trumps_spent":
    "После {move} вы обычно тратите за этот заход меньше козырей, чем после {other}.",
  "reason.their_trumps_spent": "Ход {move} обычно выбивает больше козырей, чем ход {other}.",
  "reason.trumps_left": "После {move} у вас обычно остаётся больше козырей, чем после {other}.",
  "reason.their_trumps_left":
    "После {move} против вас обычно остаётся меньше козырей, чем после {other}.",
  "reason.keeps_trump": "Ход {other} тратит козырь, а ход {move} его сберегает.",
  "reason.keeps_high": "Ход {other} отдаёт карту старше, чем ход {move}.",
  "reason.keeps_card": "Карта {card} нужнее на руках, и ход {move} её сберегает.",
};
