export default {
  "count.trumps": "Ещё не видели козыри:",
  "count.trumps.none": "Все козыри вы уже видели.",
  "count.known": "У компьютера точно есть:",
  "count.known.none": "Карты компьютера неизвестны.",
  "count.hand": "Все его карты:",
  "count.hand.none": "У компьютера не осталось карт.",
  "count.others.none": "Чужие карты неизвестны.",
  "count.discard": "В отбое:",
  "count.discard.none": "В отбое пока пусто.",
};
