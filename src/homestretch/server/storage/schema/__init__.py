"""The database as it is today. Any change here needs a migration, and a test checks that."""

# ruff: noqa: F403
from homestretch.server.storage.schema.accounts import *
from homestretch.server.storage.schema.base import *
from homestretch.server.storage.schema.club import *
from homestretch.server.storage.schema.finished import *
from homestretch.server.storage.schema.moderation import *
from homestretch.server.storage.schema.play import *
from homestretch.server.storage.schema.running import *
