"""What a person can do in a room, by its path after the room's.

Each use case is given the room, the person who acts and the time. The reply is the room after it.
"""

from ..requests import Operation
from . import absence, asking, devices, hosting, lobby, phrases, rematch, turns

ACTIONS = {
    "moves": Operation(turns.move, "RoomMove"),
    "answers": Operation(asking.answer, "EarlyAnswer"),
    "give-up": Operation(turns.give_up, "GameToGiveUp"),
    "move-player": Operation(hosting.move_player, "PlayerToMove"),
    "remove-player": Operation(hosting.remove_player, "PlayerToRemove"),
    "setup": Operation(hosting.set_up, "RoomSetup"),
    "start": Operation(hosting.start, "RoomStart"),
    "take-over": Operation(hosting.take_over),
    "close": Operation(hosting.close),
    "leave": Operation(absence.leave),
    "return": Operation(absence.come_back),
    "hand-over": Operation(absence.hand_over, "HandOver"),
    "answer-claim": Operation(devices.answer_claim, "ClaimAnswer"),
    "face": Operation(lobby.pick_face, "NewFace"),
    "phrases": Operation(phrases.say, "NewPhrase"),
    "rematch": Operation(rematch.ask, "Rematch"),
}
