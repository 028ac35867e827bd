"""The routes. Each docstring is that route's text in the API's docs page."""
