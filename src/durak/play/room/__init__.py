"""Who may do what in a room, which is a table that people share.

A use case changes the Room that it is given, and leaves a notice or an event there for every
change. It reads no clock: `now` is handed to it, in seconds on the rooms' clock. docs/rooms.md
describes it from outside.
"""
