"""A client for the routes that behaves as the page does."""

import json
import time

import httpx

# Long enough for the kernel's first compile on a slow, busy machine.
ENGINE_PATIENCE = 300


class Api(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, timeout=60, trust_env=False, **options)

    def attempt(self, route, **body):
        """The response, once any "try later" has been waited out."""
        deadline = time.monotonic() + ENGINE_PATIENCE
        # Escaped to ASCII, so that a test can send text that is not valid Unicode.
        request = {"content": json.dumps(body), "headers": {"content-type": "application/json"}}
        while (response := self.post(f"api/{route}", **request)).status_code == 503:
            assert time.monotonic() < deadline, response.text
            time.sleep(0.2)
        return response

    def wait_for_engine(self):
        self.ask("games", level="expert", leader=1)

    def ask(self, route, **body):
        response = self.attempt(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, route, **body):
        """The status and code of a request that must be refused."""
        response = self.attempt(route, **body)
        assert response.json()["message"]
        return response.status_code, response.json()["code"]

    def move(self, reply, move=None):
        """Plays `move`, or else the first legal one."""
        return self.ask("moves", token=reply["token"], move=move or reply["view"]["legal_moves"][0])

    def play_out(self, reply):
        """Every reply from this one to the end of the game."""
        replies = [reply]
        while not replies[-1]["ending"]:
            replies.append(self.move(replies[-1]))
        return replies


def check_described(name, *messages):
    """Each fits that schema of the API's description, with no field left over."""
    import jsonschema_rs

    from durak.web.app import describe_api

    schemas = {
        each: {"additionalProperties": False} | schema if "properties" in schema else schema
        for each, schema in describe_api()["components"]["schemas"].items()
    }
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": schemas}}
    for message in messages:
        jsonschema_rs.validate(root, message)
