"""Costly work, which is shared out among clients and done away from the event loop."""
