"""The speed and the memory that one process is held to."""
