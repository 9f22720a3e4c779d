"""The pages, and the routes that only their scripts use."""
