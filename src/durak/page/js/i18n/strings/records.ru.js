export default {
  "record.line": "Строка {line}: {cause}",
  "record.move": "ход {move} невозможен. {cause}",

  "record.game_over": "Партия уже окончена.",
  "record.not_your_turn": "Здесь ходит игрок на месте {seat}.",
  "record.not_in_hand": "Ходит игрок на месте {seat}, а у него нет такой карты: {card}.",
  "record.card_twice": "Одна карта названа дважды.",
  "record.one_rank": "Вместе кладут только карты одного достоинства.",
  "record.must_defend":
    "Игрок на месте {seat} здесь отбивается. Сначала пишут, чем бьют, потом — что: 9s/7s.",
  "record.not_defending": "Ходит игрок на месте {seat}, и отбиваться ему не от чего.",
  "record.take_is_final": "Отбивающийся уже сказал «беру».",
  "record.must_lead": "В этом заходе ещё никто не пошёл.",
  "record.rank_not_on_table": "Карт такого достоинства на столе нет.",
  "record.limit_reached": "В этом заходе можно дать карт не больше, чем {limit}.",
  "record.not_open": "Среди непобитых карт нет такой: {card}.",
  "record.too_low": "Здесь {card} младше, чем {attack}.",
  "record.wrong_suit": "На столе {attack}: нужна старшая карта той же масти или козырь.",
  "record.needs_higher_trump": "Козырь бьётся только старшим козырем.",
  "record.transfer_off": "В правилах записи (Rules) не указан переводной.",
  "record.transfer_first_bout": "По этим правилам до первого отбоя не переводят.",
  "record.transfer_too_late": "В этом заходе уже начали отбиваться, переводить поздно.",
  "record.transfer_rank": "Переводят только картой того же достоинства.",
  "record.transfer_short_hand": "У следующего игрока не хватит карт, чтобы отбиться.",
  "record.show_off": "В правилах записи (Rules) не указано show_trump.",
  "record.show_not_trump": "Показать можно только козырь.",
  "record.show_twice": "Этот козырь в этом заходе уже показывали: {card}.",
  "record.show_short_hand": "Показать нельзя: у следующего игрока не хватит карт, чтобы отбиться.",

  "error.not_on_device":
    "Этой партии нет на устройстве. Чтобы открыть её в другом месте, возьмите ссылку из раздела «Поделиться» в её повторе.",
  "error.link_damaged":
    "Ссылка повреждена или обрезана. Попросите прислать её ещё раз или прислать запись партии.",
  "error.link_newer": "Эта ссылка создана более новой версией игры.",
  "error.record_too_long":
    "Для записи партии это слишком длинно. Предел, в знаках и со всеми пасами: {limit}.",
  "error.record_encoding": "Это не текст в кодировке UTF-8, UTF-16, UTF-32 или Windows-1251.",
  "error.record_header": "Это не запись партии: в ней нет строки «Durak record 3».",
  "error.record_version": "Это запись версии {version}, а такие игра читать не умеет.",
  "error.record_epaulettes": "Погонов в результате — {stated}, а по ходам выходит {played}.",
  "error.record_several": "Здесь начинается вторая запись. Открывайте записи по одной.",
  "error.record_field": "«{text}» — не строка ходов и не поле записи.",
  "error.record_repeated": "Поле {field} повторяет то, что уже указано выше.",
  "error.record_rules":
    "Неизвестное правило «{text}». Напишите «подкидной» или «переводной»; можно добавить first_bout_five, first_bout_no_transfer, neighbours_only, teams, show_trump, «4 seats» и «52 cards».",
  "error.record_players":
    'Перечислите всех игроков (их {count}) в кавычках, начиная с места 0: "Анна", "Борис".',
  "error.record_no_start": "В записи нет ни раздачи (Deal), ни позиции (Position).",
  "error.record_leader":
    "«{text}» не может ходить первым: такого места нет или карты говорят иное.",
  "error.record_bout": "Здесь должен быть заход {expected}, а не {found}.",
  "error.record_done_missing": "Заход {bout} не дописан: пропущено «done» или ход перед ним.",
  "error.record_no_order":
    "Ход {move} сделан, когда на столе есть непобитая карта, и расставить ходы захода по правилам не удаётся.",
  "error.record_not_asked": "{move} — у игрока на месте {seat}, а он здесь подкидывать не может.",
  "error.record_ambiguous":
    "Непонятно, подкинуто ли {move} вдогонку или это уже новый заход. Пронумеруйте заходы.",
  "error.bad_card": "«{text}»: в этой колоде нет такой карты.",
  "error.bad_suit": "«{text}» — не масть.",
  "error.bad_move": "«{text}» — не ход, или в этой колоде нет такой карты.",
  "error.bad_seat": "За этим столом нет такого места. Места считают с нуля.",
  "error.deal_size": "Карт в раздаче должно быть {pack}, а не {count}.",
  "error.dealt_twice": "Одна карта встречается дважды: {card}.",
  "error.empty_hand": "Заход не может начаться с пустой руки.",
  "error.face_up_not_trump": "Последняя карта колоды должна быть козырем, а {card} — не козырь.",
  "error.position_parts":
    "В позиции через | пишут карты каждого игрока, затем колоду, козырь и кто ходит.",
  "error.record_result":
    "Неизвестный результат «{text}». Напишите «seat 0 is the fool», «seat 0 resigned» (или другое место), «seats 0 and 2 are the fools», «draw» или «unfinished».",
  "error.record_mismatch": "Указан результат «{stated}», а по ходам выходит «{played}».",
};
