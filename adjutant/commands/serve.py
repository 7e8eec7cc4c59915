"""`adjutant serve`: the app, the bot and the jobs, in one process or apart."""

import argparse


def add_to(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "serve",
        help="run the bot, the app and the jobs",
        description="Run the bot, the app and the jobs. Settings come from the environment or "
        ".env; without BOT_TOKEN this is a trial for this machine only.",
    )
    parser.add_argument(
        "roles",
        nargs="*",
        metavar="ROLE",
        help="web, bot or worker, to run only those; needs REDIS_URL (default: all three)",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from adjutant.lifetime import run_until_stopped
    from adjutant.roles import choose_roles
    from adjutant.settings import load_settings

    settings = load_settings()  # Before the slow imports, so that a mistake is told at once.
    roles = choose_roles(arguments.roles, settings)

    from adjutant.server import serve

    return run_until_stopped(serve(settings, roles), settings)
