export default {
  "stats.title": "Statistics",
  "stats.rating": "Your rating",
  "stats.unrated": "Finish a game for two with 36 cards, without hints or undos, to get one.",
  "stats.unsure": "still settling",
  "stats.range": {
    one: "After {count} game, it is probably between {low} and {high}.",
    other: "After {count} games, it is probably between {low} and {high}.",
  },
  "stats.suggested": "Suggested opponent: {level}.",
  "stats.ladder": "The ladder",
  "stats.you": "You",
  "stats.ratingNote":
    "It counts unassisted games for two with 36 cards, and the latest count most. A review tells it how lucky the cards were, so it settles sooner. A lead of 70 points wins about six games in ten.",
  "stats.level": "Level",
  "stats.game": "Game",
  "stats.all": "All",
  "stats.games": { one: "Game", other: "Games" },
  "stats.score": "Score",
  "stats.streak": "Streak",
  "stats.best": "Best streak",
  "stats.assisted": "Assisted",
  "stats.empty": "No games here yet. Finish one and it will be counted.",
  "stats.accuracy": "Accuracy",
  "stats.trend": {
    one: "{mean} in {count} reviewed game.",
    other: "{mean} over {count} reviewed games.",
  },
  "stats.lately": "Lately {mean}.",
  "stats.chartNote": "Each dot is a game, and the line is the average of the last {averaged}.",
  "stats.noCharts": "Review a game to chart your accuracy and luck.",
  "stats.note":
    "A draw scores half, and a streak is escapes in a row. Practice games are left out and assisted ones kept apart. Resetting the running score changes nothing here.",
  "stats.table": "Table",
  "stats.fairShare": "At this table, a player as good as the rest scores {share}.",
  "stats.noChart": "Review a game to chart your accuracy.",
  "stats.luck": "Luck of the cards",
  "stats.luckNote": "Luck is the share of games in which the cards are worse than yours were.",
  "stats.like": "Most like {level}.",
  "stats.likeRandom": "Most like picking blindly.",
  "stats.old": "Figures on the old scale",
  "stats.oldNote":
    "An earlier coach gave these. Its accuracy put even random play near 80%, and its luck was in points of chances, so they are kept apart from today’s.",
  "stats.oldAccuracy": "Accuracy, old scale",
  "stats.oldLuck": "Luck, old scale",
  "stats.kinds": "What costs you most",
  "stats.kindFigures": {
    one: "{count} error · {share} of what you lost",
    other: "{count} errors · {share} of what you lost",
  },
  "stats.kindsNote": {
    one: "From your one reviewed game. No error counts for more than {cap} points here.",
    other:
      "From your last {count} reviewed games. No error counts for more than {cap} points here.",
  },
  "advice.early_trump":
    "While the deck lasts, a trump is usually worth more than the card that it beats. Look for a plain card first.",
  "advice.missed_throw_in":
    "Before you stop, look at every rank on the table: this may be your best chance to shed a weak card.",
  "advice.costly_throw_in":
    "Not every card that fits should go. Keep the high ones that you will need when you defend.",
  "advice.needless_take":
    "Taking costs you the next attack as well as the cards. See first what a full defence would cost.",
  "advice.costly_defence":
    "A defence that fails, or costs your best cards, is worse than taking a card or two at once.",
  "advice.wrong_defence":
    "Each new rank that you lay invites another attack. Weigh that as well as the card’s height.",
  "advice.wrong_lead":
    "Lead what you want to be rid of, and think of what you can add when it is beaten.",
  "advice.missed_transfer":
    "A transfer sheds a card and hands over the defence. Look for one before you beat or take.",
  "advice.wrong_transfer":
    "A transfer can come back, or spend a card that you needed. See first what beating would cost.",
  "advice.endgame":
    "With the deck gone, the other cards can be worked out. Count them, and plan to the last card.",
};
