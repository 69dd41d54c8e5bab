from collections import Counter

import pytest

from tests import needs

pytest.register_assert_rewrite("tests.guests")

_NEEDED_TO_IMPORT = {
    "libEGL.so": "OpenGL's libraries",
    "libGL.so": "OpenGL's libraries",
    "named 'resource'": "Linux or macOS",
}


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """Leaves out a file of tests that can't be imported without one of those."""
    report = yield
    for said, need in _NEEDED_TO_IMPORT.items():
        if report.failed and said in report.longreprtext.splitlines()[-1] and not needs.in_ci():
            report.outcome, report.longrepr = "skipped", (str(collector.path), 0, needs.reason(need))
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", ())
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    for reason, count in sorted(reasons.items()):
        if reason.startswith(needs.LEFT_OUT):
            terminalreporter.write_line(f"{reason} ({count} skipped)", yellow=True)


@pytest.fixture(scope="session")
def postgres():
    from tests.databases import Postgres

    with Postgres() as running:
        yield running
