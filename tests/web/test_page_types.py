from durak.web.app import describe_api
from scripts.page_types import TARGET, declarations


def test_the_pages_types_are_those_of_the_api():
    current = declarations(describe_api())
    assert TARGET.read_text(encoding="utf-8") == current, "Run: python -m scripts.page_types"


def test_events_are_a_union_tagged_by_their_type():
    schemas = describe_api()["components"]["schemas"]
    tags = schemas["GameEvent"]["discriminator"]
    assert tags["propertyName"] == "type"
    for tag, path in tags["mapping"].items():
        event = schemas[path.rpartition("/")[2]]
        assert event["properties"]["type"]["const"] == tag
        assert set(event["required"]) == set(event["properties"])
