"""Private routes for our own page. Each module's `router` is mounted under `/_page/`."""
