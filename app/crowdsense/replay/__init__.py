"""Crowds to run the engine against, without a database."""
