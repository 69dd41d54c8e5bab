"""A real, throw-away PostgreSQL on a Unix socket."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests import needs


class Postgres:
    def __init__(self):
        needs.posix()
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if not initdb:
            needs.missing("PostgreSQL")
        self._bin = Path(initdb).resolve().parent
        self._folder = tempfile.mkdtemp(prefix="parlour-pg-")
        self._names = (f"test{number}" for number in itertools.count())
        self._user = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "postgres")
            self._user = {"user": "postgres", "group": "postgres", "extra_groups": []}

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", f"{self._folder}/db", *arguments]
        subprocess.run(command, cwd=self._folder, check=True, stdout=subprocess.DEVNULL, **self._user)

    def start(self):
        self._run(
            "pg_ctl", "-w", "-l", f"{self._folder}/log", "-o", f"-k {self._folder} -c listen_addresses=''", "start"
        )

    def stop(self):
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def url(self, name="postgres"):
        return f"postgresql://postgres@/{name}?host={self._folder}"

    def execute(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self._run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
