"""Scores from comparisons of two, and which two to compare next. It loads numpy and scipy."""
