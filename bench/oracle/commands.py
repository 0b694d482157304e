"""Blocks of claims about a package's command lines. The real parser settles each, and no command is run."""

import argparse
import contextlib
import io
import sys
from unittest import mock

import click
import typer._click.core

WRONG = "-qz"


class Parsing(BaseException):
    """Stops a program as it hands its arguments to a parser."""


def parser_of(entry):
    """The claims of the first parser that a script calls. None if that does not get the command line as typed."""

    def stop_argparse(parser, args=None, namespace=None):
        is_strict = sys._getframe(1).f_code is argparse.ArgumentParser.parse_args.__code__
        raise Parsing(argparse_claims(parser, entry.name, is_strict), sys.argv[1:] if args is None else args)

    def stop_click(command, _, args, **settings):
        raise Parsing(click_claims(command, entry.name), args)

    # A parser that is not stopped here refuses this flag, and so runs nothing.
    typed = [f"--flag{WRONG}"]
    with (
        mock.patch("sys.argv", [entry.name, *typed]),
        mock.patch("argparse.ArgumentParser.parse_known_args", stop_argparse),
        mock.patch("click.Command.make_context", stop_click),
        mock.patch.object(typer._click.core.Command, "make_context", stop_click),
    ):
        try:
            entry.load()()
        except Parsing as stopped:
            claims, words = stopped.args
            return claims if list(words) == typed else None
        except (Exception, SystemExit):
            return None


def refuses(parse, word):
    with contextlib.redirect_stderr(io.StringIO()) as said:
        try:
            parse([word])
        except (Exception, SystemExit) as error:
            return word in said.getvalue() + str(error)
    return False


def with_wrong(label, kind, names, parse):
    """Each name with the values that it needs, and with a suffix if the parser then refuses it."""
    for name, values in names.items():
        yield " ".join([label, name, *values]), kind, True
        if len(name) > 2 and refuses(parse, name + WRONG):
            yield f"{label} {name}{WRONG}", kind, False


def values_for(count, choices):
    return [str(next(iter(choices or ["1"])))] * count


def argparse_claims(parser, label, is_strict):
    flags, commands, before = {}, {}, []
    for action in parser._actions:
        count = action.nargs if isinstance(action.nargs, int) else int(action.nargs in (None, "+"))
        values = values_for(count, action.choices)
        flags |= dict.fromkeys(action.option_strings, values)
        if isinstance(action, argparse._SubParsersAction):
            commands = action.choices
        elif not action.option_strings and not commands:
            before += values
    # A missing argument would be the first complaint.
    for part in parser._actions + parser._mutually_exclusive_groups:
        part.required = False
    parse = parser.parse_args if is_strict else parser.parse_known_args
    yield from with_wrong(label, "flag", flags, parse)
    label = " ".join([label, *before])
    yield from with_wrong(label, "subcommand", dict.fromkeys(commands, []), lambda words: parse(before + words))
    for name, command in commands.items():
        yield from argparse_claims(command, f"{label} {name}", is_strict)


def click_claims(command, label, parent=None):
    context = command.context_class(command, parent, label, **command.context_settings)
    flags, before = {}, []
    for parameter in command.get_params(context):
        is_flag = getattr(parameter, "is_flag", False) or getattr(parameter, "count", False)
        values = values_for(0 if is_flag else parameter.nargs, getattr(parameter.type, "choices", None))
        if parameter.param_type_name == "option":
            flags |= dict.fromkeys(parameter.opts + parameter.secondary_opts, values)
        else:
            before += values
    yield from with_wrong(label, "flag", flags, lambda words: command.make_context(label, words, parent))
    if not hasattr(command, "resolve_command"):
        return
    label = " ".join([label, *before])
    # A group may list a command and its aliases as `list | ls`.
    names = [name.strip() for listed in command.list_commands(context) for name in listed.split("|")]
    commands = {name: found for name in names if (found := command.get_command(context, name))}
    names = dict.fromkeys(commands, [])
    yield from with_wrong(label, "subcommand", names, lambda words: command.resolve_command(context, words))
    for name, subcommand in commands.items():
        yield from click_claims(subcommand, f"{label} {name}", context)


def command_blocks(entries, size, pick):
    """Every true claim, and so few false ones that a large program does not outweigh the rest."""
    claims = [claim for entry in entries for claim in parser_of(entry) or []]
    wrong = set(pick([claim for claim in claims if not claim[2]], size))
    return [[claim] for claim in claims if claim[2] or claim in wrong]
