"""The search at the tables that the networks do not know: three seats or more, or 52 cards."""
