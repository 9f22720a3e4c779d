"""The routes and sockets under /api/v1."""
