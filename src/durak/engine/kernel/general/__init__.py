"""The networks and the search for any table, with the cards numbered from the two."""
