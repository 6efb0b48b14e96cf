from tests.hosting.conftest import serve_on, stack  # noqa: F401
from tests.store.postgres import cluster, db, postgres  # noqa: F401
