"""HTTP and WebSocket in front of the tables, with the limits that guard them."""
