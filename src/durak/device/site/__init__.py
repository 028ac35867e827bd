"""The build of a site: a folder with the whole game in it, for any static host."""
