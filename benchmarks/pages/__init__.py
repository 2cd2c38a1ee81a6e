"""How long the pages take on a very large project, and what an open dashboard costs the votes."""
