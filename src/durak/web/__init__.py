"""The server. It keeps no games: each travels with the browser as an encrypted token."""
