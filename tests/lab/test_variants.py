from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.games.defense import tuning as defense
from ofrenda.games.no_hablan import tuning as no_hablan
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.lab.variants import variants


def test_a_sweep_is_every_combination_labelled_by_what_varies():
    swept = variants(GAMES["defense"], ["cards=1,2", "tough=true", "rain=false,true"])
    assert [variant.label for variant in swept] == [
        f"cards={cards} rain={rain}" for cards in "12" for rain in ("false", "true")
    ]
    assert swept[-1].options == GAMES["defense"].options(cards=2, tough=True, rain=True)


def test_one_tuning_number_changes_and_the_rest_stay():
    (variant,) = variants(GAMES["no-hablan"], ["tuning.base.mazazo=41"])
    shipped = no_hablan.shipped()
    assert variant.options.tuning == replace(shipped, base=shipped.base | {Kind.MAZAZO: 41})


def test_a_number_in_a_list_is_named_by_its_place():
    (variant,) = variants(GAMES["defense"], ["tuning.combat.ranges.0.1=2"])
    assert variant.options.tuning.combat.ranges[0] == (defense.shipped().combat.ranges[0][0], 2)


def test_a_file_holds_only_what_it_changes_and_a_single_number_overrules_it(tmp_path):
    (tmp_path / "a.toml").write_text("[combat]\nshots = 9\nbite = 1")
    (tmp_path / "b.json").write_text('\ufeff{"combat": {"shots": 8}}', "utf-8")
    files = f"tuning=shipped,{tmp_path}/a.toml,{tmp_path}/b.json"
    found = variants(GAMES["defense"], ["tuning.combat.bite=2", files])
    usual = replace(defense.shipped().combat, bite=2)
    assert [variant.options.tuning.combat for variant in found] == [
        usual,
        replace(usual, shots=9),
        replace(usual, shots=8),
    ]
