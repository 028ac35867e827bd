"""Checks all that a reason says, without the coach's code or its playouts.

The players here are not quite the search's. So what follows from the rules must hold exactly, a
stated chance must be within two tenths, and what comes of play must lean the better move's way.
"""

from statistics import fmean

from durak import Game, beats
from durak.engine import compare
from durak.rules import DONE, TAKE, Show, Transfer, parse_move, team
from tests.coach.proven_lines import holds_of_the_lines
from tests.coach.replays import BUDGET, SEED, Replays, covers, deals, on_table

TENTHS_OFF = 2


def is_true(view, reason, better, other):
    """Whether the reason holds of the two entries, and favours the better one."""
    code, params = reason.code, reason.params
    named = params.get("move", str(better.move)), params.get("other", str(other.move))
    if named != (str(better.move), str(other.move)):
        return False
    if code.startswith("line_"):
        return holds_of_the_lines(view, code, params, better.line, other.line)
    claim = Claim(view, params, better, other)
    return bool(claim.threat_is_as_likely() and getattr(claim, code)())


class Claim:
    """Each code is a method. `good` and `bad` are the moves' replays, and `g` and `b` one each."""

    def __init__(self, view, params, better, other):
        self.view, self.params, self.move, self.other = view, params, better.move, other.move
        games = deals(view)
        self.good, self.bad = Replays(games, better), Replays(games, other)
        self.g, self.b = self.good[0], self.bad[0]
        self.me, self.hand = view.seat, set(view.hand)
        side = team(view.seat, view.rules)
        self.partners = set(side) - {view.seat}
        self.opponents = set(range(view.rules.seats)) - set(side)
        self.defender = (self.g if self.g.faced.table else self.b).faced.defender
        self.threats, self.cards, self.beaters = map(self._named, ("threat", "cards", "beaters"))
        self.card, self.cheap, self.attack = (
            min(self._named(name), default=None) for name in ("card", "cheap", "attack")
        )

    def _named(self, name):
        return set(parse_move(self.params[name]).cards) if name in self.params else set()

    def _beats(self, card, attack):
        return beats(card, attack, self.view.trump)

    def _is_trump(self, card):
        return card.suit is self.view.trump

    def _answers(self, attack, hand):
        return {card for card in hand if self._beats(card, attack)}

    def _may_hold(self, seats):
        """By counting alone."""
        games = (Game.from_view(self.view, seed) for seed in range(150))
        return {card for game in games for seat in seats for card in game.state.hands[seat]}

    def _leans(self, count):
        return self.good.in_play(count) > self.bad.in_play(count)

    def _is_held(self, hands):
        seats = {"opponent": self.opponents, "partner": self.partners, "defender": [self.defender]}
        return any(self.threats & set(hands[seat]) for seat in seats[self.params["holder"]])

    def threat_is_as_likely(self):
        if not self.threats:
            return True
        if (chance := self.params["chance"]) == 10:
            return all(self._is_held(Game.from_view(self.view, n).state.hands) for n in range(60))
        share = self.good.at_once(lambda r: self._is_held(r.before.hands))
        return share > 0 and abs(10 * share - chance) <= TENTHS_OFF

    # Defending.

    def feeds(self):
        good, bad = ({card.rank for card in on_table(r.faced)} for r in (self.g, self.b))
        only_after_the_worse = all(card.rank in bad - good for card in self.threats)
        return only_after_the_worse and self._leans(lambda r: not self.threats & r.added)

    def feeds_trump(self):
        answers = [self._answers(card, self.b.left) for card in self.threats]
        return self.feeds() and all(each and all(map(self._is_trump, each)) for each in answers)

    def feeds_last_trump(self):
        return self.feeds_trump() and set(filter(self._is_trump, self.b.left)) == {self.card}

    def feeds_unbeatable(self):
        return self.feeds() and not any(self._answers(card, self.b.left) for card in self.threats)

    def take_at_once(self):
        return self.feeds() and self.move == TAKE and TAKE in self.b.turn

    def needed_next(self):
        ranks = {card.rank for card in on_table(self.view)}
        return self.card in self.b.laid - self.g.laid and all(
            card.rank in ranks
            and self._beats(self.card, card)
            and not self._answers(card, self.b.left)
            for card in self.threats
        )

    def take_cannot_cover(self):
        attacks = [attack for attack, defence in self.view.table if not defence]
        return self.move == TAKE and not covers(self.hand, attacks, self.view.trump)

    def takes_anyway(self):
        taken = self.bad.in_play(lambda r: r.taker == self.me)
        piled = self.bad.in_play(lambda r: len(r.table - self.hand) * (r.taker == self.me))
        at_once = self.good.in_play(lambda r: len(r.table - self.hand))
        return self.move == TAKE and taken > 0.5 and at_once < piled / taken

    def take_trump(self):
        kept = self._leans(lambda r: self.card in r.end.hands[self.me])
        return self.move == TAKE and self._is_trump(self.card) and kept

    def take_back(self):
        return self.take_trump() and any(self.card == defence for _, defence in self.view.table)

    def take_pair(self):
        mates = {card for card in self.hand if card.rank is self.card.rank}
        return mates == self.cards and self._leans(lambda r: self.card in r.end.hands[self.me])

    def ends_bout(self):
        def is_over(replay):
            return replay.taker is None and replay.table == on_table(replay.faced)

        return self.other == TAKE and self.good.in_play(is_over) == 1

    def beats_off_pile(self):
        return self.other == TAKE and self.good.in_play(lambda r: r.taker is None) >= 0.25

    def beats_off(self):
        return self.beats_off_pile() and self.cards == on_table(self.view)

    def passes_on(self):
        passed = [isinstance(move, Transfer | Show) for move in (self.move, self.other)]
        return passed == [True, False] and self.cards == set(self.g.attacks)

    # Attacking.

    def _stuck(self, replays, attacks, *, trumps):
        """In tenths, how often the defender can neither transfer nor beat one of the attacks."""

        def is_stuck(replay):
            hand = replay.faced.hands[replay.faced.defender]
            usable = [card for card in hand if trumps or not self._is_trump(card)]
            passes = any(isinstance(move, Transfer | Show) for move in replay.replies)
            return not passes and any(not self._answers(card, usable) for card in attacks)

        return 10 * replays.at_once(is_stuck)

    def _is_harder(self, *, trumps):
        often = self._stuck(self.good, [self.card], trumps=trumps)
        as_stated = abs(often - self.params.get("a", often)) <= TENTHS_OFF
        harder = often > self._stuck(self.bad, self.b.attacks, trumps=trumps)
        return self.card in self.g.attacks and as_stated and harder

    def _possible_beaters(self):
        return self._answers(self.card, self._may_hold([self.defender]))

    def forces_take(self):
        return self._is_harder(trumps=True)

    def forces_pile(self):
        return self.forces_take() and self.view.table

    def attack_unbeatable(self):
        return self.forces_take() and not self._possible_beaters()

    def hard_to_beat(self):
        return not self._is_trump(self.card) and self._is_harder(trumps=False)

    def few_beat(self):
        plain = {card for card in self._possible_beaters() if not self._is_trump(card)}
        return self.hard_to_beat() and plain == self.beaters

    def needs_trump(self):
        return self.few_beat() and self._stuck(self.good, [self.card], trumps=False) > 5

    def _sheds(self, cards):
        return cards <= self.hand and self._leans(lambda r: len(cards & r.lost))

    def follows_up(self):
        alike = {card.rank for card in self.cards} == {self.card.rank}
        return self.card in self.g.laid and alike and self._sheds(self.cards)

    def one_at_a_time(self):
        def can_add(replay):
            return any(
                self.cards <= set(state.hands[self.me]) and state.to_move == self.me
                for state, _ in replay.bout[len(replay.turn) :]
            )

        return self.g.laid | self.cards == self.b.laid and self.good.in_play(can_add) > 0.9

    def wears_down(self):
        def takes(replay):
            return replay.taker in self.opponents

        return self.good.in_play(takes) >= 0.4 and self._leans(takes)

    def opens_rank(self):
        alike = len({card.rank for card in self.threats | self.cards}) == 1
        beaten = self._answers(self.card, self.threats) == self.threats
        return self.card in self.g.attacks and alike and beaten and self._sheds(self.cards)

    def draws_trump(self):
        higher = (
            self._is_trump(self.card) and self._answers(self.card, self.threats) == self.threats
        )
        gone = self._leans(lambda r: bool(self.threats & set(r.end.discard)))
        return self.card in self.g.attacks and higher and gone

    def easy_answer(self):
        return self.card in self.b.attacks and all(
            self._beats(card, self.card)
            and not self._is_trump(card)
            and not any(self._beats(card, attack) for attack in self.g.attacks)
            for card in self.threats
        )

    def helps_shed(self):
        stays = self._leans(lambda r: not self.threats & set(r.end.discard))
        return self.move == DONE and self.easy_answer() and stays

    def lets_transfer(self):
        def transfers(replay):
            passing = (move for move in replay.replies if isinstance(move, Transfer | Show))
            return any(self.threats & set(move.revealed) for move in passing)

        return self.bad.at_once(transfers) > 0 == self.good.at_once(transfers)

    def partner_joins(self):
        ranks = {card.rank for card in self.g.laid} - {card.rank for card in on_table(self.b.faced)}
        opened = all(card.rank in ranks for card in self.threats)
        return opened and self._leans(lambda r: bool(self.threats & r.added))

    # The hand that is left.

    def too_good(self):
        kept = self.card in self.b.laid - self.g.laid
        return kept and self._leans(lambda r: self.card not in r.lost)

    def lower_first(self):
        cheap, dear = ((self._is_trump(card), card.rank) for card in (self.cheap, self.card))
        return self.too_good() and self.cheap in self.g.laid - self.b.laid and cheap < dear

    lowest_first = lower_first

    def lower_will_do(self):
        return self.lower_first() and self.me == self.view.defender and TAKE not in self.g.turn

    def saves_trump(self):
        return self.too_good() and self._is_trump(self.card)

    def plain_will_do(self):
        return self.lower_will_do() and self.saves_trump() and not self._is_trump(self.cheap)

    def not_worth(self):
        return self.move == TAKE and self.too_good() and (self.attack, None) in self.view.table

    def not_worth_trump(self):
        return self.not_worth() and self._is_trump(self.card) and not self._is_trump(self.attack)

    def last_trump(self):
        return self.too_good() and set(filter(self._is_trump, self.hand)) == {self.card}

    def gives_away(self):
        def is_given(replay):
            return any(self.card in replay.end.hands[seat] for seat in self.opponents)

        return self.too_good() and self.bad.in_play(is_given) > 0.5

    def guard(self):
        alone = all(self._answers(card, self.hand) == {self.card} for card in self.threats)
        return alone and self.too_good()

    def guard_plain(self):
        plain = {card for card in self.hand if not self._is_trump(card)}
        alone = all(self._answers(card, plain) == {self.card} for card in self.threats)
        return alone and self.too_good()

    def keeps_pair(self):
        alike = self.cards == {card for card in self.hand if card.rank is min(self.cards).rank}
        split = self.cards & self.b.laid and not self.cards & self.g.laid
        # A move that breaks up as large a set of its own is no better for pairs.
        mates = [[c for c in self.hand if c.rank is card.rank] for card in self.g.laid]
        worse = any(len(each) >= len(self.cards) and set(each) - self.g.laid for each in mates)
        return alike and split and not worse and self._leans(lambda r: not self.cards & r.lost)

    def last_of_suit(self):
        kept, played = (sum(c.suit is x.suit for c in self.hand) for x in (self.card, self.cheap))
        return self.too_good() and self.cheap in self.g.laid and kept == 1 < played

    def sheds(self):
        return self.cards <= self.g.laid - self.b.laid and self._sheds(self.cards)

    def sheds_and_draws(self):
        return self.sheds() and self._leans(
            lambda r: len(set(r.before.deck) & set(r.end.hands[self.me]))
        )

    def no_need(self):
        return self.card in set(self.other.cards) - self.g.laid

    # The end of the deck, and of the game.

    def nearer_face_up(self):
        drawn = self._leans(lambda r: self.card in r.deck_ended.hands[self.me])
        return self.card == self.view.face_up and drawn

    def wins_face_up(self):
        mine = self.good.in_play(lambda r: self.card in r.end.hands[self.me])
        theirs = self.bad.in_play(lambda r: self.card not in (*r.end.hands[self.me], *r.end.deck))
        return self.card == self.view.face_up and min(mine, theirs) > 0.5

    def leads_last(self):
        return self.view.deck_size and self._leans(lambda r: r.deck_ended.attacker == self.me)

    def goes_out(self):
        return self._leans(lambda r: self.me in r.end.out)

    def partner_out(self):
        return self._leans(lambda r: len(self.partners & set(r.end.out)))

    def lets_out(self):
        return any(
            self._leans(lambda r, seat=seat: seat not in r.end.out) for seat in self.opponents
        )

    # These speak of scores, which only another search can check.

    def _searched(self):
        return compare(self.view, [self.move, self.other], SEED, 3 * BUDGET)

    def plays_better(self):
        good, bad = self._searched()
        return good.score > bad.score

    def sure_escape(self):
        good, bad = self._searched()
        return good.proven and good.score == 1 > bad.score

    def decided_by(self):
        good, bad = (entry.outlook.worlds for entry in self._searched())
        gains = {True: [], False: []}
        for number in list(good)[:1000]:
            gains[self._is_held(good[number].hands)].append(good[number].score - bad[number].score)
        return all(gains.values()) and fmean(gains[True]) > fmean(gains[False])
