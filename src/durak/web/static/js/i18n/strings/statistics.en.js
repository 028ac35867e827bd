export default {
  "stats.title": "Statistics",
  "stats.level": "Level",
  "stats.game": "Game",
  "stats.all": "All",
  "stats.games": "Games",
  "stats.score": "Score",
  "stats.streak": "Streak",
  "stats.best": "Best streak",
  "stats.assisted": "Assisted",
  "stats.empty": "No games here yet. Finish one and it will be counted.",
  "stats.accuracy": "Accuracy",
  "stats.luck": "Luck",
  "stats.trend": {
    one: "{mean} in {count} reviewed game.",
    other: "{mean} over {count} reviewed games, {lately} lately.",
  },
  "stats.chartNote":
    "Each dot is a game, and the line is the average of the last {averaged}. Luck is what the cards added to your chances, in points out of 100.",
  "stats.noCharts": "Review a game to chart your accuracy and luck.",
  "stats.note":
    "A draw scores half, and a streak is escapes in a row. Practice games are left out and assisted ones kept apart. Resetting the running score changes nothing here.",
  "stats.review": { one: "Review {count} more game", other: "Review {count} more games" },
  "stats.reviewing": "Reviewing your games. You can leave at any time.",
};
