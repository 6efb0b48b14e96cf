import asyncio
import re
import sys
import typing

from ofrenda.protocol.requests import Message
from ofrenda.protocol.updates import Update
from tests.harness import ROOT

PAGE = (ROOT / "docs/protocol.md").read_text("utf-8")


async def test_the_protocols_example_runs(server):
    [example] = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    run = await asyncio.create_subprocess_exec(
        sys.executable, "-c", example, server.url, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await run.communicate()
    assert b"the skulls have passed" in printed


def test_every_message_and_field_is_documented():
    for message in (*typing.get_args(Message), *typing.get_args(Update)):
        assert re.search(rf'[`"]{message.__struct_config__.tag}[`"]', PAGE)
    for request in typing.get_args(Message):
        for field in request.__struct_fields__:
            assert re.search(rf'[`"]{field}[`"]', PAGE), field
