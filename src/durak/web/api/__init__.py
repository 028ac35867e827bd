"""The HTTP API: routes and their description, made from the operations of `play`."""
