import subprocess

import typer

app = typer.Typer()


@app.command()
def build(folder: str, tag: str = typer.Option("latest", "--tag", "-t")):
    """Build an environment's image."""
    subprocess.run(["docker", "build", "-t", tag, "-f", f"{folder}/server/Dockerfile", folder], check=True)


@app.command()
def push(folder: str, repo_id: str = typer.Option(..., "--repo-id"), private: bool = False):
    """Upload an environment to a Hugging Face Space."""
    visibility = ["--private"] if private else []
    subprocess.run(["hf", "upload", repo_id, folder, "--repo-type=space", *visibility], check=True)
