"""How a kernel function becomes machine code. Only `native` and what it imports use Numba."""
