"""The offline app: the same pages, table and engines, as static files for a browser."""
