"""The rules of every table on bitboards, held equal to `durak.rules` by a differential test."""
