"""The course: pieces of advice, the lessons that teach them, and positions that show each."""
