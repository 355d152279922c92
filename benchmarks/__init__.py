"""Benchmarks. Each compares doomkit with a peer in the same run."""
