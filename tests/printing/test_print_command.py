import errno
import signal

import pypdfium2
import pytest

from ofrenda.cli import main
from ofrenda.family import keepsake
from tests.family.samples import whole
from tests.printing.pages import part_of, text_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "family.csv").write_text("Nombre;Pista\nRosa;tamales\nrosa\nᚠᚢᚦ", "utf-8")
    return tmp_path


def test_a_deck_is_printed_and_its_faults_are_told(folder, capsys):
    call = "print fiesta --language es --paper letter --deck family.csv --out f.pdf"
    assert main(call.split()) == 0
    pdf = pypdfium2.PdfDocument((folder / "f.pdf").read_bytes())
    assert pdf[0].get_size() == pytest.approx((612, 792))
    assert "Rosa tamales" in text_of(*part_of(pdf, "Personajes"))
    repeated, unprintable, lacking = capsys.readouterr().err.splitlines()
    assert "row 3" in repeated
    assert "row 4" in unprintable
    assert "lacking for 4 players: 6" in lacking


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("fiesta", "--out"),
        ("chess --out f.pdf", "chess"),
        ("fiesta --out nowhere/f.pdf", "no folder"),
        ("fiesta --deck missing.csv --out f.pdf", "missing.csv"),
        ("fiesta --deck family.csv --out family.csv", "overwrite"),
        ("fiesta --mixed --out f.pdf", "--deck"),
        ("no-hablan --deck family.csv --out f.pdf", "needs words"),
        ("defense --deck family.csv --out f.pdf", "no deck"),
        ("no-hablan --option tuning.base.steal_life=3,4 --out f.pdf", "one value"),
        ("defense --only map,dice --out f.pdf", "no part 'dice', only cover, rules, reference"),
        ("altar --out f.pdf", "--family"),
        ("fiesta --family family.csv --out f.pdf", "keepsake"),
        ("defense --option map=-1 --out f.pdf", "map"),
    ],
)
def test_a_wrong_call_gets_one_line_and_writes_nothing(call, cause, folder, capsys):
    assert main(["print", *call.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(folder.glob("*.pdf"))


def test_only_an_earlier_pdf_is_replaced_and_only_by_a_whole_one(folder, capsys, monkeypatch):
    call = ["print", "fiesta", "--deck", "family.csv", "--only", "characters", "--out", "link"]
    kept = folder / "kept"
    (folder / "link").symlink_to(kept)
    kept.write_bytes(b"SQLite format 3\0")
    assert (main(call), kept.read_bytes()) == (2, b"SQLite format 3\0")
    assert "not a PDF" in capsys.readouterr().err

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    kept.write_bytes(b"%PDF-earlier")
    kept.chmod(0o600)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        assert (main(call), kept.read_bytes()) == (2, b"%PDF-earlier")
    assert "No space left" in capsys.readouterr().err
    assert sorted(path.name for path in folder.iterdir()) == ["family.csv", "kept", "link"]

    assert main(call) == 0
    assert "Rosa" in text_of(*pypdfium2.PdfDocument(kept.read_bytes()))
    assert kept.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("during", ["ofrenda.cli.print.make_pdf", "os.fsync"])
def test_ctrl_c_is_quiet_and_leaves_the_earlier_file(during, folder, capsys, monkeypatch):
    (folder / "f.pdf").write_bytes(b"%PDF-earlier")
    monkeypatch.setattr(during, lambda _: signal.default_int_handler(signal.SIGINT, None))
    assert main(["print", "fiesta", "--only", "rules", "--out", "f.pdf"]) == 130
    assert capsys.readouterr() == ("", "")
    assert (folder / "f.pdf").read_bytes() == b"%PDF-earlier"
    assert sorted(path.name for path in folder.iterdir()) == ["f.pdf", "family.csv"]


@pytest.mark.parametrize(
    ("only", "pages", "starts"),
    [
        ("reference", 1, {"Quick reference": 1}),
        ("rules,reference", 2, {"How to play": 1, "Quick reference": 2}),
        ("rulers, Reference", 4, {"Quick reference": 1, "Rulers": 3}),  # a front is on a front
    ],
)
def test_only_the_parts_asked_for_are_printed_and_counted(only, pages, starts, folder, capsys):
    assert main(["print", "defense", "--only", only, "--out", "f.pdf"]) == 0
    pdf = pypdfium2.PdfDocument((folder / "f.pdf").read_bytes())
    assert len(pdf) == pages
    assert f": {pages} page" in capsys.readouterr().out
    assert {mark.get_title(): mark.get_dest().get_index() + 1 for mark in pdf.get_toc()} == starts
    (reference,) = part_of(pdf, "Quick reference")[:1]
    assert all(words in text_of(reference) for words in ("6 heroes", "Run 10 inches", "Village 1"))


def test_a_keepsake_prints_as_cards_with_portraits_and_as_an_altar(folder):
    (folder / "ours.html").write_bytes(keepsake.write(whole(), "en"))
    for what in (["fiesta", "--only", "family"], ["altar"]):
        assert main(["print", *what, "--family", "ours.html", "--out", "f.pdf"]) == 0
        page = pypdfium2.PdfDocument((folder / "f.pdf").read_bytes())[0]
        assert "Abuela Rosa 1931–2019" in text_of(page)
        assert "Inés" in text_of(page)
        assert sum(isinstance(thing, pypdfium2.PdfImage) for thing in page.get_objects()) == 3
