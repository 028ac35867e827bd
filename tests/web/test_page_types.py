import re

from durak.web.app import describe_api
from scripts.page_types import files


def test_the_pages_types_and_house_rules_are_those_of_the_api():
    for path, current in files().items():
        assert path.read_text(encoding="utf-8") == current, "Run: python -m scripts.page_types"


def test_every_route_describes_its_refusals():
    for path, methods in describe_api()["paths"].items():
        assert all({"4XX", "503"} <= set(each["responses"]) for each in methods.values()), path


def test_the_docs_page_links_only_to_bodies_that_it_describes(api):
    page = api.get("docs").text
    linked = set(re.findall(r'href="#(\w+)"', page))
    assert {"GameEvent", "OutEvent"} <= linked <= set(re.findall(r'id="(\w+)"', page))


def test_events_are_a_union_tagged_by_their_type():
    schemas = describe_api()["components"]["schemas"]
    tags = schemas["GameEvent"]["discriminator"]
    assert tags["propertyName"] == "type"
    for tag, path in tags["mapping"].items():
        event = schemas[path.rpartition("/")[2]]
        assert event["properties"]["type"]["const"] == tag
        assert set(event["required"]) == set(event["properties"])
