"""What runs in the browser in place of a server. It needs no FastAPI, Pydantic or SQLAlchemy."""
