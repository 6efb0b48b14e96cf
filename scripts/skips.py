"""A pytest plugin: without a browser its tests are skipped, and in CI any skip is a failure."""

import os

import pytest

NO_BROWSER = (
    "no browser: install Chromium or Google Chrome (on Debian, `apt install chromium`), "
    "or name one in OFRENDA_CHROMIUM"
)


def in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def skipped(config: pytest.Config) -> list[str]:
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return [report.nodeid for report in reporter.stats.get("skipped", ())] if reporter else []


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    if not os.environ.get("OFRENDA_CHROMIUM"):
        for item in items:
            if item.get_closest_marker("browser"):
                item.add_marker(pytest.mark.skip(reason=NO_BROWSER))


def pytest_sessionfinish(session: pytest.Session) -> None:
    if in_ci() and skipped(session.config) and session.exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if tests := skipped(terminalreporter.config):
        title = "in CI no test may be skipped" if in_ci() else "these tests did not run"
        terminalreporter.section(title, red=in_ci(), yellow=not in_ci())
        for test in sorted(tests):
            terminalreporter.line(test)
