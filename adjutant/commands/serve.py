"""`adjutant serve`: the bot, the app and the jobs in one process."""

import argparse


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="run the bot, the app and the jobs",
        description="Run the bot, the app and the jobs. Settings come from the environment or "
        ".env; without BOT_TOKEN this is a trial for this machine only.",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from adjutant.lifetime import run_until_stopped
    from adjutant.settings import load_settings

    settings = load_settings()  # Before the slow imports, so that a mistake is told at once.

    from adjutant.server import serve

    return run_until_stopped(serve(settings), settings)
