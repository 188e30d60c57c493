"""Tables and shelves on disk, in SQLite or PostgreSQL, behind one interface."""
