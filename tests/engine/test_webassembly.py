"""The engine in a built site's Pyodide, against the engine on this machine."""

import json

from tests.support.site import run_python
from tests.support.tables import LARGER_TABLES, RULE_SETS

# The same text runs in both. Head to head, Master's budget brings in searched replies.
ANALYSES = """
import json
import durak
from durak import Game, Rules

def described(view, budget):
    return [
        [str(each.move), round(each.score, 9), each.proven, str(each.line), str(each.outlook)]
        for each in durak.analyse(view, 1, budget)
    ]

found = []
for rules in {tables}:
    game, club = Game.new(1, rules), durak.player("club")
    budget = 60_000 if rules in (Rules(), Rules(transfer=True)) else 2000
    while game.to_move is not None:
        view = game.view(game.to_move)
        if len(view.legal_moves) > 1 and game.ply % rules.seats == 0:
            found.append(described(view, budget))
        game.play(club.choose(view))
    sizes = (5,) + (2,) * (rules.seats - 1)
    forgetful = durak.situation("9s 10h Jd Kc Kh", "d", 0, sizes, rules=rules)
    found.append(described(forgetful, 2000))
print(json.dumps(found))
"""


def test_seeded_analyses_are_the_same_at_every_kind_of_table(site, capsys):
    code = ANALYSES.format(tables=[*RULE_SETS, *LARGER_TABLES])
    exec(code, {})
    native = json.loads(capsys.readouterr().out)
    assert len(native) > 200
    assert {entry[2] for analysis in native for entry in analysis} == {False, True}
    assert json.loads(run_python(site, code)) == native
