import pytest

pytest.register_assert_rewrite("tests.guests")


@pytest.fixture(scope="session")
def postgres():
    from tests.databases import Postgres

    with Postgres() as running:
        yield running
