"""The policy for numbers: a model of how each labeler's votes go with the others'.

An item has a few hidden traits. The first is its value, and the others stand for whatever makes
some labelers err together. A vote is the labeler's own linear function of the traits, plus noise
of the labeler's own size, times the item's difficulty. It is then rounded, and cut off at the ends
of the scale. Now and then it is a slip, which can be anything.

The policy's aim is not the first trait but the median of the item's own crowd. `belief` follows
the traits vote by vote, `forecast` plays out the votes not yet cast, and `policy` acts on that.
`fit` learns the labelers from the votes that the policy has collected. Since whom it asks depends
only on votes that the fit sees too, the likelihood needs no correction for that choice.

The constants were chosen on simulated crowds and on the first two of benchmarks/numbers.py.
"""
