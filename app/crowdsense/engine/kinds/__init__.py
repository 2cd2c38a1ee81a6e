"""The kinds of question: a label, a number, or a side of a pair. See `kind`."""
