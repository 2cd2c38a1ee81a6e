"""CrowdSense: a crowd's answer for a fraction of the votes."""
