"""The `crowdsense` command."""
