"""One module for each page of the dashboard, with what it shows and what it can do."""
