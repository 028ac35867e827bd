"""A whole game's review: accuracy, luck and the verdict."""
