"""What a household keeps, and how it is edited. No HTTP, and no game outside its own folder."""
