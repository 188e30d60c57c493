"""What the host's page shows."""
