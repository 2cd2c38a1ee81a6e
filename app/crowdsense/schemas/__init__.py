"""The JSON that crosses the wire, shared by the API and the client."""
