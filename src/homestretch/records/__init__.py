"""Games as text."""

from homestretch.records.record import Record

__all__ = ["Record"]
