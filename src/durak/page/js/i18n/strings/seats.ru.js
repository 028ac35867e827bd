// A name stands only as the subject of a verb in the present tense, which suits any name.
export default {
  "part.attacks": "ходит",
  "part.defends": "кроет",
  "part.takes": "берёт",
  "part.out": "без карт",
  "part.pass": "пас",
  "part.partner": "за вас",
  "part.attacks.you": "Вы ходите",
  "part.defends.you": "Вы кроете",
  "part.takes.you": "Вы берёте",
  "part.out.you": "Вы без карт",
  "part.pass.you": "Вы пасуете",

  "face.lad": "Парень в ушанке",
  "face.beauty": "Красавица в кокошнике",
  "face.merchant": "Купец",
  "face.girl": "Девушка в венке",
  "face.sailor": "Моряк",
  "face.granny": "Бабушка",
  "face.grandad": "Дедушка",
  "face.pilot": "Лётчица",

  "seats.skip": "Сразу к итогу",
  "seats.waitingFor": "Решает {name}.",

  "seats.prompt.lead": "Ваш ход. Отбиваться будет {name}.",
  "seats.prompt.coveredAdd": "Кроет {name}. Подкинете или пас?",
  "seats.prompt.covered": "Подкинуть нечего. Нажмите «Пас».",

  "seats.event.shown.you": "Последняя карта ваша: {card}. Козыри — {suit}.",
  "seats.event.shown.other": "Последнюю карту получает {name}: {card}. Козыри — {suit}.",
  "seats.event.done.you": "Вы пасуете.",
  "seats.event.done.other": "{name} пасует.",
  "seats.event.out.you": "Вы сбросили все карты. Можно досмотреть или сразу узнать итог.",
  "seats.event.out.other": "{name} остаётся без карт и выходит из игры.",

  "seats.end.youFool": {
    one: "Остальные сбросили всё, а у вас {count} карта.",
    few: "Остальные сбросили всё, а у вас {count} карты.",
    many: "Остальные сбросили всё, а у вас {count} карт.",
  },
  "seats.end.fools": "В дураках {name}.",
  "seats.end.youFools": "Соперники сбросили все карты раньше.",
  "seats.end.drawn": "У последних игроков карты кончились разом: дурака нет.",
  "seats.end.team.escaped": "Ваша команда не в дураках!",
  "seats.end.team.fool": "Ваша команда в дураках.",
  "seats.end.team.drawn": "Ничья.",

  "seats.order": "Кто за кем вышел из игры",
  "seats.fool": "в дураках",
  "seats.drawn": "ничья",

  "seats.hint.proven_escape": "Так вы не останетесь в дураках, как бы ни сыграли остальные.",
};
