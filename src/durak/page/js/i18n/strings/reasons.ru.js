export default {
  "phrase.best": "из первой строки",
  "phrase.take": "«Беру»",
  "phrase.done": "«Бито»",
  "phrase.doneTaking": "«Пусть берёт»",
  "phrase.pass": "«Пас»",
  "phrase.transfer": "{cards} (перевод)",
  "phrase.show": "{cards} (перевод показом)",
  "phrase.cards": "{cards}",
  "phrase.defend": "{cards} на {attack}",
  "person.two": "соперник",
  "person.opponent": "соперник",
  "person.defender": "отбивающийся",
  "person.next": "следующий игрок",
  "person.partner": "напарник",
  "holder.two": "у соперника",
  "holder.opponent": "у кого-то из соперников",
  "holder.defender": "у отбивающегося",
  "holder.partner": "у напарника",
  "odds.times": { one: "{count} случае", few: "{count} случаях", many: "{count} случаях" },
  "odds.held": "Карта {threat} точно {holder}.",
  "odds.one": "Карта {threat} ещё не вышла, и примерно в {times} из 10 она {holder}.",
  "odds.any": "Карта {threat} окажется {holder} примерно в {times} из 10.",

  "reason.only_move": "Другого хода нет.",
  "reason.last_card": "После этого у вас не остаётся карт, и вы выходите.",
  "reason.proven_escape": "После хода {move} вы уже никак не останетесь в дураках.",
  "reason.proven_draw": "Ход {move} даёт ничью при любом продолжении.",
  "reason.proven_loss": "При точной игре соперника проигрывает любой ход. Остаётся ждать ошибки.",
  "reason.all_equal": "От этого хода мало что зависит: играйте как проще.",
  "reason.too_close": "Явной разницы между ходами не видно.",
  "reason.no_need": "Отдавать {card} незачем: ход {move} примерно так же хорош.",
  "reason.feeds": "После {other} её могут подкинуть, а после {move} — нет.",
  "reason.feeds_trump": "После {other} её могут подкинуть, и бить придётся козырем.",
  "reason.feeds_last_trump":
    "После {other} её могут подкинуть, и бить придётся последним козырем, {card}.",
  "reason.feeds_unbeatable": "После {other} её могут подкинуть, а бить будет нечем.",
  "reason.take_at_once": "Если уж брать, то сразу: после {other} вам подкинут ещё и её.",
  "reason.needed_next": "Её могут подкинуть следом, и тогда без {card} не отбиться.",
  "reason.take_cannot_cover": "Отбиться полностью нечем, так что лучше взять сразу.",
  "reason.takes_anyway":
    "После {other} вам подкинут ещё, и брать, скорее всего, всё равно придётся. Берите, пока карт мало.",
  "reason.take_trump":
    "Возьмёте — и козырь {card} ваш. А если отобьётесь ходом {other}, он уйдёт в отбой.",
  "reason.take_back":
    "Возьмёте — и ваш козырь {card} вернётся. А если отобьётесь ходом {other}, он уйдёт в отбой.",
  "reason.take_pair": "Карту {card} стоит взять: у вас есть {cards}, потом зайдёте с них вместе.",
  "reason.ends_bout": "После {move} подкинуть уже не смогут. А взяв, вы пропустите свой ход.",
  "reason.beats_off":
    "Взяв, вы получите {cards} и пропустите свой ход. А после {move} есть неплохие шансы отбиться.",
  "reason.beats_off_pile":
    "Брать придётся всё, что на столе. А после {move} есть неплохие шансы отбиться.",
  "reason.passes_on": "Переводите: пусть от {cards} отбивается {next}.",
  "reason.attack_unbeatable": "Карту {card} {defender} побить не сможет: нечем.",
  "reason.needs_trump":
    "Карту {card} бьёт только козырь: скорее всего, {defender} потратит его или возьмёт.",
  "reason.few_beat":
    "Не считая козырей, побить {card} может только {beaters}. Примерно в {a} случаях из 10 {defender} потратит козырь или возьмёт.",
  "reason.hard_to_beat":
    "Примерно в {a} случаях из 10 {defender} не сможет побить {card} в масть: придётся тратить козырь или брать.",
  "reason.forces_take":
    "Примерно в {a} случаях из 10 {defender} не сможет побить {card} и возьмёт.",
  "reason.forces_pile":
    "Примерно в {a} случаях из 10 {defender} не сможет побить {card} и заберёт всё со стола.",
  "reason.follows_up": "Зайдите с {card}, а следом подкинете {cards}.",
  "reason.one_at_a_time": "Пока хватит {move}. Подкинуть {cards} вы успеете, когда увидите ответ.",
  "reason.wears_down":
    "После {move} найдётся что подкинуть, и {defender}, скорее всего, не отобьётся.",
  "reason.opens_rank": "Если ею побьют {card}, вы сможете подкинуть {cards}.",
  "reason.draws_trump": "Ход {card} её выбивает: вы размениваете свой козырь на более крупный.",
  "reason.easy_answer": "Она дёшево бьёт {card}, а против {move} бесполезна.",
  "reason.helps_shed": "Подкинув {card}, вы только поможете её сбросить.",
  "reason.lets_transfer": "После {other} ею могут перевести.",
  "reason.partner_joins": "После {move} он сможет её подкинуть.",
  "reason.plain_will_do":
    "Хватит и {cheap}. Козырь {card} берегите на случай, когда больше бить нечем.",
  "reason.lower_will_do": "Хватит и {cheap}, а {card} приберегите для карты покрупнее.",
  "reason.not_worth_trump": "Карта {attack} не стоит козыря. Берите, а {card} приберегите.",
  "reason.not_worth":
    "Отдавать {card} за {attack} жалко. Берите: ваша карта ещё пригодится против более крупной.",
  "reason.last_trump": "{card} — ваш последний козырь. Берегите его для концовки.",
  "reason.saves_trump":
    "Тратить козырь сейчас не время. Берегите {card}, чтобы было чем отбиваться.",
  "reason.gives_away":
    "Отдадите {card} — {defender}, скорее всего, заберёт эту карту и сыграет ею против вас.",
  "reason.lower_first": "Сбрасывайте карту помладше, {cheap}, а {card} оставьте, чтобы отбиваться.",
  "reason.lowest_first": "Мелочь сбрасывают начиная с младшей: сначала {cheap}, потом {card}.",
  "reason.too_good": "Подкидывать {card} жалко: эта карта пригодится, чтобы отбиваться.",
  "reason.guard": "Берегите {card}: больше побить её нечем.",
  "reason.guard_plain": "Берегите {card}: иначе бить её придётся козырем.",
  "reason.keeps_pair": "Не разбивайте {cards}: с карт одного достоинства хорошо заходить.",
  "reason.last_of_suit":
    "Карта {card} у вас одна в своей масти. Оставьте её для защиты, а сыграйте {cheap} из масти подлиннее.",
  "reason.sheds": "Самое время сбросить {cards}.",
  "reason.sheds_and_draws": "Сбросьте {cards}, пока можно, а взамен доберёте из колоды.",
  "reason.wins_face_up":
    "Посчитайте добор: после {move} открытый козырь {card} должен достаться вам, а после {other} — уже не вам.",
  "reason.nearer_face_up":
    "Играйте на открытый козырь {card}: после {move} он достанется вам скорее, чем после {other}.",
  "reason.leads_last":
    "Играйте на первый ход в концовке: после {move} он достанется вам скорее, чем после {other}.",
  "reason.goes_out": "После {move} вы можете сбросить в этом заходе последнюю карту и выйти.",
  "reason.partner_out": "После {move} ваш напарник может выйти уже в этом заходе.",
  "reason.lets_out": "После {other} {opponent} может выйти уже в этом заходе.",
  "reason.decided_by": "Как раз тогда ход {move} заметно лучше, чем {other}.",
  "reason.plays_better":
    "Дело не в одной карте, но при доигрывании ход {move} оказывается лучше, чем {other}.",
  "reason.sure_escape":
    "После {move} вы не останетесь в дураках при любых чужих картах и ходах. После {other} такой уверенности нет.",
  "reason.line_throw_in": "После хода {other} соперник подкидывает {card}, а после {move} — нет.",
  "reason.line_they_take":
    "После хода {move} {defender} не может побить {card} и берёт, а после {other} отбивается.",
  "reason.line_you_take":
    "После хода {other} вам нечем побить {card}, и вы берёте. После {move} брать не придётся.",
  "reason.line_keeps": "Сохраните {card}: эта карта ещё понадобится, чтобы побить {attack}.",
  "reason.line_draws_out":
    "При лучшей игре ход {move} выбивает у соперника козырь {card}, а ход {other} — нет.",
  "reason.line_now":
    "От {card} надо избавиться сейчас: после {other} при лучшей игре эта карта так и останется у вас.",
  "reason.line_sheds":
    "При лучшей игре ход {move} избавляет вас от {card} в этом заходе, а после {other} эта карта так и останется у вас.",
  "reason.line_lead": "При лучшей игре ход {move} даёт вам следующую атаку, а ход {other} — нет.",
  "reason.line_left":
    "При лучшей игре после хода {other} вы остаётесь в дураках с {cards} на руках, а после {move} — нет.",
  "reason.line_partner_left":
    "При лучшей игре после хода {other} с картами остаётся ваш напарник, а после {move} — нет.",
  "reason.line_draw": "При лучшей игре ход {move} выигрывает, а ход {other} даёт только ничью.",
};
