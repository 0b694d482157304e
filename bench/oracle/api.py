"""Blocks of claims about a package's API. Python itself settles each: it holds, or it is refused."""

import importlib
import inspect
import pkgutil
import re
import signal

WRONG = "_qz"
PRIVATE = re.compile(r"(?:^|\.)(?:_|(?:tests?|testing|conftest|migrations|vendored|locale)(?:\.|$))")
FAILED = object()


def attempt(action):
    """The result of code that may fail in any way, exit or hang."""
    signal.alarm(5)
    try:
        return action()
    except BaseException:
        return FAILED
    finally:
        signal.alarm(0)


def refuses(action, error, name):
    def run():
        try:
            action()
        except error as raised:
            return name in str(raised)

    return attempt(run) is True


def modules_under(name):
    module = attempt(lambda: importlib.import_module(name))
    if module is FAILED:
        return
    yield name, module
    for info in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        if not PRIVATE.search(info.name):
            yield from modules_under(info.name)


def members_of(value):
    names = attempt(lambda: dir(value))
    public = [] if names is FAILED else [name for name in names if name.isidentifier() and name[0] != "_"]
    pairs = [(name, attempt(lambda: getattr(value, name))) for name in public]
    return {name: member for name, member in pairs if member is not FAILED}


def member_claims(written, value, members, pick):
    names = list(members)
    yield from ((f"{written}.{name}", "member", True) for name in names)
    for name in pick(names, 1):
        if refuses(lambda: getattr(value, name + WRONG), AttributeError, name + WRONG):
            yield f"{written}.{name}{WRONG}{'()' * inspect.isroutine(members[name])}", "member", False


def keyword_claims(written, function, with_wrong=True):
    signature = attempt(lambda: inspect.signature(function))
    if signature is FAILED:
        return
    parameters = list(signature.parameters.values())
    keywords = [at.name for at in parameters if at.kind in (at.POSITIONAL_OR_KEYWORD, at.KEYWORD_ONLY)]
    # Python renames `__name` in a class, and by custom such a parameter is positional.
    if any("__" in name for name in keywords):
        return
    given = ["value" for at in parameters if at.kind is at.POSITIONAL_ONLY]
    takes_any = any(at.kind is at.VAR_KEYWORD for at in parameters)
    if not takes_any and not any(at.kind is at.VAR_POSITIONAL for at in parameters):
        required = [at.name for at in parameters if at.default is at.empty and at.name in keywords]
        yield f"{written}({', '.join(given + [f'{name}=value' for name in required])})", "keyword", True
    yield from ((f"{written}({name}=value, **rest)", "keyword", True) for name in keywords)
    # Without `**kwargs`, the call is refused before the function's body runs.
    wrong = (keywords[-1] if keywords else "option") + WRONG
    if with_wrong and not takes_any and refuses(lambda: function(**{wrong: None}), TypeError, wrong):
        yield f"{written}({wrong}=value, **rest)", "keyword", False


def object_claims(written, value, is_own, pick):
    members = members_of(value)
    yield from member_claims(written, value, members, pick)
    methods = [name for name, member in members.items() if inspect.ismethod(member) and is_own(member)]
    with_wrong = pick(methods, 2)
    for name in methods:
        yield from keyword_claims(f"{written}.{name}", members[name], name in with_wrong)
    for name in pick([name for name, member in members.items() if is_own(type(member)) and not callable(member)], 2):
        inner = members[name]
        yield from member_claims(f"{written}.{name}", inner, members_of(inner), pick)


def class_claims(name, cls, is_own, pick):
    if inspect.isabstract(cls) or getattr(cls, "_is_protocol", False):
        return
    yield from keyword_claims(name, cls)
    instance = attempt(cls)
    # An object that was never initialized has fewer attributes, and its `__getattr__` need not work.
    if instance is FAILED and not hasattr(cls, "__getattr__"):
        instance = attempt(lambda: cls.__new__(cls))
    if instance is not FAILED:
        yield f"made = {name}(*rest)", None, True
        yield from object_claims("made", instance, is_own, pick)


def api_blocks(package, size, pick):
    def is_own(value):
        return str(attempt(lambda: value.__module__)).split(".")[0] == package

    modules = {name: members_of(module) for name, module in modules_under(package)}
    for dotted in pick(list(modules), size):
        module, names = importlib.import_module(dotted), list(modules[dotted])
        wrong = [name + WRONG for name in pick(names, 1) if attempt(lambda: hasattr(module, name + WRONG)) is False]
        yield [(f"from {dotted} import {name}", "import", name in names) for name in names + wrong]

    # Each thing once, by the shortest path to it.
    things = {}
    for dotted in sorted(modules, key=len):
        for name, value in modules[dotted].items():
            if is_own(value):
                things.setdefault(id(value), (dotted, name, value))
    for dotted, name, value in pick(list(things.values()), 2 * size):
        if issubclass(type(value), type):
            claims = class_claims(name, value, is_own, pick)
        elif hasattr(type(value), "__call__"):
            claims = keyword_claims(name, value)
        else:
            claims = object_claims(name, value, is_own, pick)
        yield [(f"from {dotted} import {name}", None, True), *claims]
