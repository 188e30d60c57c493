"""The workshop's side of HTTP: what its routes take and answer, and reading uploads."""
