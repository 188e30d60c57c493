"""HTTP and WebSocket plumbing: protocols, limits, addresses and static files."""
