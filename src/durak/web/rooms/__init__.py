"""The rooms over HTTP. docs/rooms.md describes them."""
