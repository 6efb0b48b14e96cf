"""The themes of each word: from its everyday senses in WordNet, and from our own lists."""

from collections import defaultdict

from .sources import own_list
from .vocabulary import Vocabulary
from .wordnet import Synset, WordNet

# `dog.1` is the first noun sense of dog, with every kind of it; `noun.food` is a WordNet topic.
_KINDS = {
    "place": """location.1 building.1 housing.1 room.1 area.5 facility.1 establishment.4 way.6
        body_of_water.1 geological_formation.1 land.4 land.2 celestial_body.1 workplace.1
        building_complex.1 educational_institution.1 stadium.1 shelter.1 tower.1 bridge.1
        memorial.3 defensive_structure.1 forest.2 political_unit.1 imaginary_place.1
        floor.2 landing.2 pier.1 porch.1 excavation.3 mercantile_establishment.1
        fortification.1 community.1""",
    "animal": "animal.1",
    "food": "food.1 food.2 edible_fruit.1 edible_nut.1 noun.food",
    "nature": """noun.plant noun.object animal.1 atmospheric_phenomenon.1 geological_phenomenon.1
        season.2 mineral.1 earth.2 rock.2""",
    "body": "body_part.1 noun.body",
    "clothing": "clothing.1 footwear.2 jewelry.1",
    "job": """worker.1 professional.1 creator.2 entertainer.1 scientist.1 communicator.1 athlete.1
        businessperson.1 engineer.1 defender.2 expert.1 politician.1 politician.2 head.4
        spiritual_leader.1 trainer.1 operator.2 farmer.1 driver.1 occupation.1 head_of_state.1
        contestant.1 combatant.1 lookout.1 explorer.1
        custodian.1 lawman.1 capitalist.2 educator.1 scholar.1 adviser.1 official.2 agent.4""",
    "object": """instrumentality.3 article.2 covering.2 commodity.1 plaything.1 decoration.1
        creation.2 sheet.6 block.1 padding.1 line.18 fabric.1 building_material.1 fixture.1 coin.1
        publication.1 strip.2 award.2 packing_material.1 paper.1 label.4""",
    "feeling": "feeling.1 noun.feeling verb.emotion psychological_state.1",
    "vehicle": "vehicle.1 public_transport.1",
    "action": "noun.act",
    "quality": "noun.attribute",
}
_OF_PART = {"v": "action", "a": "quality"}
_OTHER = "other"


class Themes:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._hominid = wordnet.named("hominid.1").id
        self._marks = {
            theme: {
                wordnet.named(kind).id if kind[-1].isdigit() else kind for kind in kinds.split()
            }
            for theme, kinds in _KINDS.items()
        }

    def of_words(self, words: Vocabulary, diminutives: dict[str, str]) -> dict[str, set[str]]:
        themes: dict[str, set[str]] = defaultdict(set)
        for word, senses in words.everyday_senses.items():
            themes[word].update(*map(self._of_sense, senses))
        for verb in words.verbs:
            themes[verb].add("action")
        for adjective in words.adjectives:
            themes[adjective] = themes[adjective] or {"quality"}
        for heading, listed in own_list(words.code, "themes").items():
            for word in listed:
                if heading.startswith("not "):
                    themes[word] = themes[word].difference(heading.split()[1:]) | {_OTHER}
                else:
                    themes[word].update(heading.split())
        for word, base in diminutives.items():
            themes[word] = themes[word] or set(themes[base])
        return {word: (found - {_OTHER}) or {_OTHER} for word, found in themes.items() if found}

    def _of_sense(self, sense: Synset) -> set[str]:
        marks = self._wordnet.above(sense.id) | {sense.topic}
        themes = {theme for theme, wanted in self._marks.items() if marks & wanted}
        if self._hominid in marks:  # people are animals only to a zoologist
            return {_OTHER}
        if sense.topic == "noun.person" and (sense.linked("@i") or "job" not in themes):
            return {_OTHER}
        if sense.id.endswith("a") and self._is_felt(sense):
            themes.add("feeling")
        return themes | {_OF_PART.get(sense.id[-1], _OTHER)}

    def _is_felt(self, adjective: Synset) -> bool:
        nouns = (self._wordnet.synsets[id] for id in adjective.linked("+", "="))
        return "feeling" in adjective.definition or any(n.topic == "noun.feeling" for n in nouns)
