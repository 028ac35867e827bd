export default {
  "options.bot": "Your own bot. It has its own score, apart from the levels’.",

  "error.bot_raised":
    "{bot} raised an exception: see the terminal. Fix the bot and try again. Nothing is lost.",
  "error.bot_illegal":
    "{bot} chose an illegal move: see the terminal. Fix the bot and try again. Nothing is lost.",
  "error.bot_timed_out":
    "{bot} took too long: see the terminal. Fix the bot and try again. Nothing is lost.",
  "error.bot_died": "{bot} crashed: see the terminal. Fix the bot and try again. Nothing is lost.",
  "error.bot_gone":
    "That game was against {bot}, which the server no longer runs, so it cannot go on. It is not counted.",
  "error.no_bot": "The server no longer runs a bot. Reload the page to play a level.",
};
