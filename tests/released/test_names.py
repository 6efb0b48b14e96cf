import msgspec
import pytest

from ofrenda.room.records import Evening
from tests.released import names


def test_no_stored_or_sent_name_of_a_release_is_gone():
    assert set(names.LIST.read_text("utf-8").splitlines()) - names.today() == set()


def test_a_stored_room_with_a_field_that_nobody_reads_is_an_error():
    with pytest.raises(msgspec.ValidationError, match="sitting"):
        msgspec.json.decode('{"code": "CDFG", "game": "fiesta", "sitting": {}}', type=Evening)
