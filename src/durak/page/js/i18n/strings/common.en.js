export default {
  "page.loading": "Loading…",
  "action.tryAgain": "Try again",

  "start.friends": "Play with friends",

  "kind.friends": "With friends",
  "kind.standard": "Head to head",
  "kind.seats": "{count} players",
  "kind.teams": "{side}\u00a0v\u00a0{side}",
  "kind.pack": "{count} cards",
  "score.worn": "Epaulettes: {worn} on your shoulders, {hung} on your opponents’.",

  "network.slow": "Still waiting for the server…",
  "network.offline": "No connection. Trying again; nothing is lost.",
  "network.busy": "The server is busy. Trying again in a moment.",
  "network.warming": "The computer is getting ready. Just a moment…",
  "network.warmingLevel": "{level} is getting ready. Play goes on by itself in a moment.",
  "network.stranded": "No connection, and this game is the server’s. Menu can set it aside.",
  "network.fetching": "Loading the game: {percent}%",
  "network.cut": "The download was cut off. Trying again; nothing is lost.",
  "network.starting": "Starting the game on this device…",
  "network.stopped": "The computer stopped and is starting again. Nothing is lost.",

  "device.keep": "Keep on this device to play offline · {size} MB",
  "device.club": "Loading the game: {percent}%",
  "device.rest": "Saving for offline play: {percent}%",
  "device.ready": "Works with no connection",
  "device.cut": "The download was cut off. It goes on once there is a connection.",
  "device.evicted": "The browser erased the offline files, so they are being fetched again.",
  "device.full": "There is no room on this device, so the game needs a connection.",
  "device.blocked": "This browser will not keep the game, so it needs a connection.",
  "device.unable": "This browser cannot run the game by itself, so the server plays.",
  "device.releaseCut": "A new version could not be fetched. This one still works.",
  "device.noFriends": "Playing with friends needs a server, and this site has none.",
  "device.home": "Play the computer",

  "storage.blocked":
    "This browser is not letting the game save. You can play, but the score lasts only until you close the page.",
  "storage.full":
    "This browser’s storage is full. Nothing has been erased. To make room: Menu, Games.",
  "storage.erasable":
    "A browser may erase your games if you stay away. To keep a copy: Menu, Games, Export.",
  "storage.corrupt": "Some saved data could not be read. It has been set aside, not erased.",
  "storage.newer":
    "Some data was saved by a newer version of the game and is left untouched. Try reloading.",

  "error.page": "Something went wrong in the page: {cause}",
  "error.server": "The server failed with error {http}. Nothing is lost; please try again.",
  "error.server_fault": "The server has a fault. Nothing is lost; please try again.",
  "error.no_answer": "The server does not answer. Nothing is lost; please try again.",
  "error.engine_failed": "The computer could not finish thinking. Nothing is lost.",
  "error.game_gone":
    "The server no longer has the key to that game, so it cannot go on. It is not counted; your score and history are untouched.",
  "error.engine_broken":
    "The server cannot start its engine, so the coach and the levels above Club are unavailable. The others still play.",
  "error.newer_game": "This game was started on a newer server. Try again in a moment.",
  "error.device.unable":
    "This browser cannot run the game by itself. Update it, or try another. Nothing is lost.",
  "error.device.stopped": "The computer keeps stopping. Nothing is lost; try closing other tabs.",
  "error.device.server_fault": "The game has a fault. Nothing is lost; please try again.",
  "error.device.game_gone":
    "That game is damaged, or began on a server, so it cannot go on here. It is not counted; your score and history are untouched.",
  "error.device.newer_game": "This game was started in a newer version. Reload the page.",
  "error.not_loaded": "This could not be loaded. Check the connection.",
  "error.bad_seats": "Durak is played by two to six.",
  "error.bad_pack": "A pack has 24, 32, 36 or 52 cards.",
  "error.pack_too_small": "{pack} cards are too few to deal six each to {seats} players.",
  "error.teams_need_four": "Teams take four or six players.",
  "error.game_too_long": "A game cannot go on past {limit} moves.",
  "error.no_puzzles": "There are puzzles only for two players, for three, and for 2 v 2.",
  "error.bad_names": "Each player needs a name, of at most 40 characters.",
};
