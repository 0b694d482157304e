"""python claims.py api|commands MODULE SIZE SEED OUTPUT: writes an installed package's claims, as JSON."""

import importlib.metadata
import importlib.util
import json
import os
import random
import signal
import sys


def keep_to_itself(event, _):
    """Constructors, properties and scripts are run, and must reach neither the network nor another program."""
    if event.startswith(("socket.connect", "socket.bind", "socket.send", "socket.gethostby", "socket.getaddr")):
        raise OSError(event)
    if event.startswith(("subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.kill")):
        raise OSError(event)


def give_up(*_):
    raise TimeoutError


def main(part, package, size, seed, output):
    sys.argv = [package]
    sys.addaudithook(keep_to_itself)
    signal.signal(signal.SIGALRM, give_up)
    # A client of a web API cannot be made without one.
    os.environ[f"{package.upper()}_API_KEY"] = "none"

    def pick(items, count):
        return random.Random(f"{seed} {len(items)}").sample(items, min(count, len(items)))

    entries = importlib.metadata.entry_points(group="console_scripts")
    entries = [entry for entry in entries if entry.module.split(".")[0] == package]
    scripts = {entry.name: entry.value for entry in entries}
    if part == "api":
        from api import api_blocks

        blocks = [{"language": "python", "lines": lines} for lines in api_blocks(package, int(size), pick)]
    else:
        from commands import command_blocks

        blocks = [{"language": "sh", "lines": lines} for lines in command_blocks(entries, int(size), pick)]
    folder = os.path.dirname(importlib.util.find_spec(package).origin)
    with open(output, "w", encoding="utf8") as file:
        json.dump({"folder": folder, "scripts": scripts, "blocks": blocks}, file)
    # Threads that a constructor started must not keep the process alive.
    os._exit(0)


main(*sys.argv[1:])
