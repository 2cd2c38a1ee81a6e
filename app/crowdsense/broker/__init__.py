"""Use cases, none of which commits. `dispatch` and `group_commit` give them transactions."""
