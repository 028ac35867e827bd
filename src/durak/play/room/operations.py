"""What a seat can do in a room, by its path after the room's.

Each use case is given the room, the seat that acts and the time. The reply is the room after it.
"""

from ..requests import Operation
from . import absence, lobby, phrases, rematch, turns

ACTIONS = {
    "moves": Operation(turns.move, "RoomMove"),
    "move-player": Operation(lobby.move_player, "PlayerToMove"),
    "remove-player": Operation(lobby.remove_player, "PlayerToRemove"),
    "start": Operation(lobby.start, "RoomStart"),
    "leave": Operation(absence.leave),
    "return": Operation(absence.come_back),
    "hand-over": Operation(absence.hand_over, "HandOver"),
    "phrases": Operation(phrases.say, "NewPhrase"),
    "rematch": Operation(rematch.ask, "Rematch"),
}
