"""Writing the offline app as static files.

Only the page and the service worker keep their names from build to build. Every other file is in
a folder that is named after its content, so no browser can mix two builds.
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

from homestretch import games
from homestretch.app import downloads, engines
from homestretch.app.runtime.pages import Pages
from homestretch.core.errors import OptionError
from homestretch.web import languages
from homestretch.web.views.showcase import showcase
from homestretch.web.views.templates import environment_for

Files = Mapping[str, bytes]

PAGE, SERVICE_WORKER = "index.html", "service-worker.js"

_PACKAGE = Path(__file__).parents[1]
_OUR_PAGE = b'<meta name="generator" content="Homestretch">'
_OUR_FOLDER = re.compile("(app|python|engines)-[0-9a-f]{12}")
_NOT_IN_A_BROWSER = (
    *("cli/", "client/", "club/", "lab/", "server/", "terminal/", "app/engines/"),
    *("web/api/", "web/http/", "web/pages/", "web/serving/"),
)
_LIBRARIES = ("babel", "charset-normalizer", "jinja2", "markupsafe")
"""Plain Python, so those that are installed here run there too."""


def export(folder: Path) -> int:
    """Write the site, or bring an earlier one up to date. Returns its size in bytes."""
    for name in (PAGE, SERVICE_WORKER):
        if (folder / name).exists() and not _is_ours(folder):
            raise OptionError(f"{folder} holds another site's {name}: name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    files = assemble({"python": _python(), "engines": _engines(), "app": dict(_app())})
    # The two that name all the others come last, so a site that is being served stays whole.
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{path}.part"
        draft.write_bytes(content)
        draft.replace(folder / path)
    current = {path.partition("/")[0] for path in files}
    for old in folder.iterdir():
        if _OUR_FOLDER.fullmatch(old.name) and old.name not in current:
            shutil.rmtree(old)
    return sum(map(len, files.values()))


def assemble(parts: Mapping[str, Files]) -> dict[str, bytes]:
    """The whole site. The last part's folder is named after all of them."""
    folders: dict[str, str] = {}
    for name, part in parts.items():
        others = [*folders.values()] if name == "app" else []
        digest = json.dumps([others, sorted((path, _hash(each)) for path, each in part.items())])
        folders[name] = f"{name}-{hashlib.sha256(digest.encode()).hexdigest()[:12]}/"
    files = {folders[name] + path: each for name in parts for path, each in parts[name].items()}
    large = (".wasm", ".zip", ".data")
    sizes = {path: len(each) for path, each in files.items() if path.endswith(large)}
    build = {**folders, "sizes": sizes, "languages": languages.LANGUAGES}
    voices = [languages.voice(each) for each in languages.LANGUAGES]
    template = environment_for(voices[0], served=False).get_template("app.html")
    page = template.render(build=build, voices=voices)
    hashes = {path: _hash(each) for path, each in files.items()}
    # The page is inside the service worker, as some hosts alter or redirect what ends in .html.
    told = json.dumps({"app": folders["app"], "page": page, "hashes": hashes})
    script = f"const BUILD = {told};\n".encode() + _read(f"app/static/{SERVICE_WORKER}")
    return files | {PAGE: page.encode(), SERVICE_WORKER: script}


def _is_ours(folder: Path) -> bool:
    return (folder / PAGE).is_file() and _OUR_PAGE in (folder / PAGE).read_bytes()


def _python() -> Files:
    """Its modules end in .js, as not every host knows that .mjs is a script."""
    files = {file.name: file.read_bytes() for file in downloads.pyodide().iterdir()}
    lock = {"info": json.loads(files.pop("pyodide-lock.json"))["info"], "packages": {}}
    files["lock.js"] = f"export default {json.dumps(lock)};".encode()
    return {name.replace(".mjs", ".js"): content for name, content in files.items()}


def _engines() -> Files:
    with tempfile.TemporaryDirectory() as folder:
        engines.build(Path(folder))
        return {"engines.zip": Path(folder, "engines.zip").read_bytes()}


def _app() -> Iterator[tuple[str, bytes]]:
    for file in sorted([*_PACKAGE.glob("web/static/**/*.*"), *_PACKAGE.glob("app/**/*.js")]):
        # Link previews need a server.
        if file.suffix != ".ts" and not file.name.startswith("preview-"):
            yield file.relative_to(_PACKAGE).as_posix(), file.read_bytes()
    yield "code.data", _packed(dict(_code()))
    for game in games.GAMES.values():
        yield f"web/pictures/{game.name}.svg", showcase(game.name).encode()
        for number, lesson in enumerate(game.lessons, 1):
            drawn = game.view.illustration(lesson.position, lesson.solution)
            yield f"web/learn/{game.name}/{number}.svg", drawn.encode()
    for voice in map(languages.voice, languages.LANGUAGES):
        pages, folder = Pages(voice, has_engines=True), f"pages/{voice.language}"
        yield f"{folder}/home.txt", pages.home().encode()
        yield f"{folder}/home-plain.txt", Pages(voice, has_engines=False).home().encode()
        yield f"{folder}/waiting.txt", pages.render("base.html").encode()
        yield f"web/manifest-{voice.language}.json", _manifest(voice)


def _manifest(voice: languages.Translator) -> bytes:
    manifest = json.loads(_read("web/static/manifest.json"))
    manifest |= {"start_url": "../../", "scope": "../../", "lang": voice.language}
    manifest["description"] = voice("Ludo and Octiles, with or without a network")
    for icon in manifest["icons"]:
        icon["src"] = icon["src"].removeprefix("/")
    return json.dumps(manifest).encode()


def _code() -> Iterator[tuple[str, bytes]]:
    for file in sorted(_PACKAGE.rglob("*")):
        path = file.relative_to(_PACKAGE).as_posix()
        is_read = file.suffix in (".py", ".html", ".po", ".jsonl")
        if is_read and not path.startswith(_NOT_IN_A_BROWSER):
            yield f"{_PACKAGE.name}/{path}", file.read_bytes()
    codes = [each.replace("-", "_") for each in languages.LANGUAGES]
    data = {f"{name}.dat" for name in ("global", "root", *codes, *(c[:2] for c in codes))}
    for library in _LIBRARIES:
        for part in sorted(metadata.files(library) or ()):
            if part.suffix == ".py" or part.name in data or part.name.startswith("LICENSE"):
                yield part.as_posix(), part.read_binary()


def _packed(files: Files) -> bytes:
    """A line of names and sizes, and then the contents. A zip would need Python, which is slow."""
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *files.values()]), mtime=0)


def _read(path: str) -> bytes:
    return (_PACKAGE / path).read_bytes()


def _hash(content: bytes) -> str:
    """As a browser checks it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
