"""Scores from comparisons of two, and which two to compare next."""
