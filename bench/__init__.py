"""Benchmarks of speed, memory and quality. Each says in its docstring how to run it."""
