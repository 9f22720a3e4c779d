"""An interface as a set of plain statements, so that one version can be held to another's."""

import inspect
from importlib import import_module

PUBLIC = ("homestretch", "homestretch.client", "homestretch.lab")


def signatures():
    """Every public name and method, with each parameter's name, kind and default."""
    found = {}
    for module in map(import_module, PUBLIC):
        for name in module.__all__:
            thing = getattr(module, name)
            found[f"{module.__name__}:{name}"] = parameters(thing)
            for member in dir(thing) if inspect.isclass(thing) else ():
                if not member.startswith("_") and not hasattr(Exception, member):
                    found[f"{module.__name__}:{name}.{member}"] = parameters(getattr(thing, member))
    return found


def parameters(thing):
    function = thing.__init__ if inspect.isclass(thing) else thing
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        return []
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def statements(openapi):
    """What the API takes and gives, such as `GET /api/v1/lobby gives 200[].id string`."""
    found = set()
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            for each in operation.get("parameters", ()):
                where = f"{route} takes {each['in']}.{each['name']}"
                found.update(
                    about(openapi, each["schema"], where), [f"{where} required"] * each["required"]
                )
            bodies = {"takes body": operation.get("requestBody", {})}
            bodies |= {f"gives {code}": body for code, body in operation["responses"].items()}
            for part, body in bodies.items():
                found.update([f"{route} {part}"] * bool(body))
                for content in body.get("content", {}).values():
                    found.update(about(openapi, content["schema"], f"{route} {part}"))
    return found


def about(openapi, schema, where):
    if "$ref" in schema:
        schema = openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", ()):
        yield from about(openapi, choice, where)
    for value in schema.get("enum", [schema.get("type")]):
        yield f"{where} {value}"
    for name, field in schema.get("properties", {}).items():
        yield from about(openapi, field, f"{where}.{name}")
    for name in schema.get("required", ()):
        yield f"{where}.{name} required"
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from about(openapi, schema[key], f"{where}[]")
