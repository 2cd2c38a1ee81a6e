"""Items with a known answer: mixing them into the work, and what the votes on them show."""
