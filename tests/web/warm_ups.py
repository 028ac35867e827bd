"""What a search process runs in place of the engine's warm-up. It imports nothing, to be quick."""


def run_code(code, rules):
    exec(code, {"rules": rules})
