"""The adaptive policy: a model of the votes that have not been asked for.

An item is one of a fixed set of hidden points, each with some evidence for a label and a style.
A labeler's traits say how they vote at each point. The votes so far give a belief over the
points, and each point a forecast of the full crowd's tally. docs/adaptive.md has the whole.

The constants here were searched together, on the tuning crowds of benchmarks/adaptive.py. Judge a
change by that benchmark, its held-out crowds included.
"""
