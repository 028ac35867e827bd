"""A search process from the inside: it reads jobs on standard input, and writes their answers."""

import os
import pickle
import queue
import sys
import threading


def main() -> None:
    # Whatever a library prints goes to the log, and not among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    while True:
        answers.write(_answer(jobs.get()))
        answers.flush()


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes when the server dies, however it dies, and that ends even a busy worker."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, error))


if __name__ == "__main__":
    main()
