import pytest

from tests.i18n.hulk import DEMON
from tests.support import write_pack


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
