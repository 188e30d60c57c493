"""The HTTP routes. Each parses a request, calls a service and answers."""
