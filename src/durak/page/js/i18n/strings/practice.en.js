export default {
  "practice.title": "Your errors",
  "practice.from": "Your game of {date} · {against}",
  "practice.task": "You went wrong here. Find the best move.",
  "practice.checking": "An earlier coach reviewed this game. Checking its errors again…",
  "practice.missed": "Not this time. It comes back tomorrow.",
  "practice.comesBack": {
    one: "Solved. It comes back in {count} day.",
    other: "Solved. It comes back in {count} days.",
  },
  "practice.learnt": "Solved three times running. It will not come back.",
  "practice.next": "Next error",
  "practice.finish": "Finish",
  "practice.review": "See it in the review",
  "practice.due": "Ready",
  "practice.later": "Coming back",
  "practice.solved": "Solved for good",
  "practice.how":
    "Each error that a review finds is set as a puzzle. Miss it or ask for its answer, here or in the review, and it comes back the next day. Solve it at the first try, and it comes back after 3 days, then after 7, and then no more.",
  "practice.none": "No errors to practise yet. They come from the reviews of your games.",
  "practice.rest": "That is all for today. The next one comes back on {date}.",
  "practice.allSolved": "You have solved every error that your reviews found.",
  "practice.puzzles": "Endgame puzzles",
};
