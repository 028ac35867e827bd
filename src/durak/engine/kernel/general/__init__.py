"""The kernel for any seats, pack and options. It is compiled apart from the head-to-head one."""
