"""What the pages work out for each kind of question. See `table`."""
