"""What gold answers teach: how to correct numbers (`numbers`), and where to cut a share of votes
(`threshold`). docs/calibration.md has the whole. These modules load numpy.
"""
