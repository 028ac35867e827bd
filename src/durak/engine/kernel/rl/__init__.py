"""The vector environment of `durak.rl`, on the general kernel's rules."""
