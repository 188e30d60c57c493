"""`make site`: builds the pocket app into `dist/site/`, for any static host."""
