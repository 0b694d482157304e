"""Writes the table of what the standard classes that projects extend give their instances.

    python scripts/write-standard-classes.py PYTHON...

Give one PYTHON for each version in use. A member of any of them counts.
"""

import abc
import ast
import importlib
import inspect
import json
import pathlib
import subprocess
import sys

TABLE = pathlib.Path(__file__).parent.parent / "packages/python-model/src/modules/standard-classes-table.ts"

# Classes whose instances get attributes from outside, such as `logging.LogRecord` and `threading.local`, stay out.
WHOLE_MODULES = "builtins collections collections.abc contextlib io typing".split()
CLASSES = """abc.ABC abc.ABCMeta argparse.Action argparse.ArgumentParser argparse.HelpFormatter ast.NodeTransformer
ast.NodeVisitor asyncio.BaseProtocol asyncio.CancelledError asyncio.Future asyncio.Protocol asyncio.Queue
asyncio.TimeoutError asyncio.Transport datetime.date datetime.datetime datetime.timedelta datetime.tzinfo decimal.Decimal
enum.EnumMeta enum.EnumType html.parser.HTMLParser http.cookiejar.CookieJar json.JSONDecodeError json.JSONDecoder
json.JSONEncoder logging.FileHandler logging.Filter logging.Formatter logging.Handler logging.Logger
logging.LoggerAdapter logging.NullHandler logging.StreamHandler os.PathLike queue.Queue random.Random string.Formatter
string.Template threading.Thread unittest.IsolatedAsyncioTestCase unittest.TestCase""".split()
SPECIAL = "__aenter__ __aexit__ __aiter__ __await__ __call__ __enter__ __exit__ __getitem__ __iter__".split()
# Any class can stand behind these, or they make classes of their own kind.
LEFT_OUT = {"Annotated", "Any", "NamedTuple", "Type", "TypedDict", "super"}


def stored_by(cls):
    try:
        tree = ast.parse(inspect.getsource(cls))
    except (OSError, SyntaxError, TypeError):
        return []
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)]
    return [node.attr for node in nodes if getattr(node.value, "id", "") == "self"]


def members_of(cls):
    """`__init__` stands for a constructor that takes arguments."""
    names = [name for ancestor in cls.__mro__ for name in [*vars(ancestor), *stored_by(ancestor)]]
    takes_arguments = cls.__init__ is not object.__init__ or cls.__new__ is not object.__new__
    is_marker = cls.__name__ in ("Generic", "Protocol")
    extra = {
        "__init__": takes_arguments and not is_marker,
        "register": isinstance(cls, abc.ABCMeta),
        "winerror": issubclass(cls, OSError),
    }
    kept = [name for name in names if not name.startswith(("__", "_abc_")) or name in SPECIAL]
    return kept + [name for name, holds in extra.items() if holds]


def classes_here():
    modules = {name: importlib.import_module(name) for name in WHOLE_MODULES}
    whole = [f"{name}.{it}" for name, module in modules.items() for it in getattr(module, "__all__", dir(module))]
    for dotted in whole + CLASSES:
        module, _, name = dotted.rpartition(".")
        value = getattr(importlib.import_module(module), name, None)
        cls = getattr(value, "__origin__", value)
        if isinstance(cls, type) and not name.startswith("_") and name not in LEFT_OUT:
            if not hasattr(cls, "__getattr__") and cls.__module__ not in ("types", "re"):
                yield dotted, members_of(cls)


def main(*pythons):
    members, rows = {}, {}
    for python in pythons:
        output = subprocess.run([python, "-I", "-Wignore", __file__], capture_output=True, check=True)
        for dotted, names in json.loads(output.stdout).items():
            members.setdefault(dotted, set()).update(names)
    for dotted in sorted(members):
        rows.setdefault(" ".join(sorted(members[dotted])), []).append(dotted)
    lines = "".join(f" {' '.join(classes)}:{names}\n" for names, classes in rows.items())
    TABLE.write_text(
        "// Written by scripts/write-standard-classes.py. Do not edit.\n\n"
        "/** A line for some classes: their names, each after a space, and the members that each has. */\n"
        f"export const TABLE: string = `\n{lines}`;\n"
    )


if sys.argv[1:]:
    main(*sys.argv[1:])
else:
    json.dump(dict(classes_here()), sys.stdout)
