"""What a pair project has beyond its items: candidates, rounds of chosen pairs, and scores."""
