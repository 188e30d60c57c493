"""A table and its changes, as values. No asyncio, thread or database driver."""
