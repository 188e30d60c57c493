"""The pocket app's Python: the server's own routes and services, inside a browser's worker.

`tools.site` ships it, and a server's wheel leaves it out. `web/src/pocket/` is the other half.
"""
