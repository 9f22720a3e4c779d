"""The command that writes the offline app."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from homestretch.core.text import printable


def export(
    folder: Annotated[Path, Argument(metavar="FOLDER", help="A new one, or an earlier export.")],
) -> None:
    """Write the offline app as static files, which any file host can serve."""
    from homestretch.app import export

    print("Writing the app. Compiling its engines takes a few minutes, once.", flush=True)
    size = export.export(folder)
    where = printable(str(folder))
    print(f"The app is in {where}, and takes {size / 1e6:.0f} MB. Put it on any HTTPS file host.")
