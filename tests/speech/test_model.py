"""Setting the model up."""

import shutil
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest

from ofrenda.speech import SetupError, model, prepare
from ofrenda.speech.convert import Weights
from tests.speech.sounds import tiny_model

FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


@pytest.fixture
def published(tmp_path):
    folder = tmp_path / "whisper"
    folder.mkdir()
    for file in FILES:
        (folder / file).symlink_to(huggingface_hub.hf_hub_download("openai/whisper-tiny", file))
    return folder


def unplug(monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError("no route\nto the hub")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)


def test_importing_it_loads_nothing_heavy():
    heavy = "{'numpy', 'ctranslate2', 'huggingface_hub'}"
    code = f"import sys, ofrenda.speech; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_without_the_extra_the_host_is_told_how_to_get_it(monkeypatch):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match="scripts/run --listen"):
        prepare()


def test_once_it_is_set_up_it_needs_no_internet(monkeypatch):
    ready = tiny_model()
    unplug(monkeypatch)
    assert prepare("tiny") == prepare("openai/whisper-tiny") == prepare(str(ready)) == ready


def test_a_folder_is_converted_once_and_left_as_it_was(published, tmp_path, monkeypatch):
    expected, said = (tiny_model() / "model.bin").read_bytes(), []
    unplug(monkeypatch)
    for _ in range(2):
        ready = prepare(str(published), tmp_path / "cache", said.append)
    assert len(said) == 1
    assert (ready / "model.bin").read_bytes() == expected
    assert {path.name for path in published.iterdir()} == set(FILES)
    shutil.rmtree(ready)


def test_a_hub_out_of_reach_is_one_line(tmp_path, monkeypatch):
    unplug(monkeypatch)
    with pytest.raises(SetupError, match=r"^cannot fetch .*whisper-base .*no route\): check.*$"):
        prepare("base", tmp_path)


def test_a_wrong_folder_is_named_with_what_it_lacks(tmp_path):
    with pytest.raises(SetupError, match=r"lacks config\.json"):
        prepare(str(tmp_path))
    with pytest.raises(SetupError, match="there is no folder"):
        prepare(str(tmp_path / "nowhere"))


@pytest.mark.parametrize("file", FILES)
def test_a_damaged_model_is_refused_every_time(published, tmp_path, file):
    (published / file).unlink()
    Path(published, file).write_text("{}")
    for _ in range(2):
        with pytest.raises(SetupError, match="cannot use the model in"):
            prepare(str(published), tmp_path / "cache")


def test_a_converted_model_that_was_cut_short_is_refused(tmp_path):
    for path in tiny_model().iterdir():
        (tmp_path / path.name).write_bytes(path.read_bytes()[:2_000_000])
    with pytest.raises(SetupError, match="cannot use the model in"):
        prepare(str(tmp_path))


def test_weights_may_be_in_bfloat16(tmp_path):
    header = b'{"model.w": {"dtype": "BF16", "shape": [2], "data_offsets": [0, 4]}}'
    path = tmp_path / "model.safetensors"
    path.write_bytes(len(header).to_bytes(8, "little") + header + bytes.fromhex("c03f20c0"))
    assert Weights(path)["w"].tolist() == [1.5, -2.5]
