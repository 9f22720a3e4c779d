"""A game among people, the same on a server, in a terminal and in a browser.

`commands.handle` turns a command into events or a refusal, `log.apply` adds events up to a
`state.Table`, and `view` shows that to one viewer. Nothing here does I/O or reads a clock.
"""
