"""What it means to sit at a table: who may move, what each seat is shown, when computers play.

It needs only the standard library, and knows nothing of how it is reached. Begin at operations.py.
"""
