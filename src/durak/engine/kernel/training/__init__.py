"""Loops that only training runs. They are cached apart, so editing them costs play nothing."""
