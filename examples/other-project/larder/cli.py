import click

from . import Cache


@click.group()
def main():
    """Look into a cache."""


@main.command()
@click.argument("key")
@click.option("--url", default="memory://")
def show(key, url):
    click.echo(Cache(url).get(key))


@main.command()
def stores():
    click.echo("memory redis memcached sqlite")
