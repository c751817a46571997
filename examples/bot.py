#!/usr/bin/env python3
"""A bot that plays a classic match of Race24. docs/bots.md explains it.

    python3 bot.py HOST[:PORT] [NAME]
"""
import random
import secrets
import socket
import sys
import time
from fractions import Fraction
from itertools import permutations
from typing import Any, Iterator, Optional

import msgpack

Message = dict[str, Any]
Term = tuple[Fraction, str]  # a value, and how it is written

PING_SECONDS = 10
MOST_RETRIES = 60


def combine(first: Term, second: Term, signs: str) -> Iterator[Term]:
    """What one step can make of two terms, in this order."""
    (a, left), (b, right) = first, second
    values = {"+": a + b, "-": a - b, "*": a * b}
    if b != 0:
        values["/"] = a / b
    for sign in signs:
        if sign in values:
            yield values[sign], f"({left}{sign}{right})"


def solve(terms: list[Term], target: int, signs: str) -> Optional[str]:
    """Replaces two terms by their result, every way, until one is left."""
    if len(terms) == 1:
        return terms[0][1] if terms[0][0] == target else None
    for i, j in permutations(range(len(terms)), 2):
        rest = [term for k, term in enumerate(terms) if k not in (i, j)]
        for made in combine(terms[i], terms[j], signs):
            if answer := solve(rest + [made], target, signs):
                return answer
    return None


def send(link: socket.socket, message: Message) -> None:
    body = msgpack.packb(message)
    link.sendall(len(body).to_bytes(4, "big") + body)


def receive(link: socket.socket) -> Iterator[Message]:
    """Each message is four bytes that give its length, and then that many."""
    data, pinged = b"", time.monotonic()
    while True:
        while len(data) >= (end := 4 + int.from_bytes(data[:4], "big")):
            yield msgpack.unpackb(data[4:end])
            data = data[end:]
        if time.monotonic() - pinged >= PING_SECONDS:
            send(link, {"type": "ping", "id": 0})
            pinged = time.monotonic()
        try:
            more = link.recv(65536)
        except socket.timeout:
            continue
        if not more:
            raise ConnectionError("the server closed the link")
        data += more


class Bot:
    def __init__(self, name: str) -> None:
        # With the nonce, a join whose welcome is lost still gets one seat.
        self.hello = {"type": "hello", "version": 1, "name": name, "nonce": secrets.token_hex(16)}
        self.retries = 0
        self.move: Message = {}  # for the latest hand

    def choose(self, state: Message) -> Message:
        """The move for a hand. This is the place to start changing things."""
        terms = [(Fraction(card), str(card)) for card in state["cards"]]
        answer = solve(terms, state["target"], state.get("operators", "+-*/"))
        return {"type": "submit", "expr": answer} if answer else {"type": "give_up"}

    def play(self, link: socket.socket) -> None:
        """Returns when a match that it has played in is over."""
        send(link, self.hello)
        sent = False
        for message in receive(link):
            if message["type"] == "welcome":
                self.hello["token"] = message["token"]
                self.retries = 0
            elif message["type"] == "verdict":
                print(f"{message['result']} {message['points']:+}", flush=True)
            elif message["type"] == "error" and "id" not in message:
                if message["code"] != "shutdown":
                    sys.exit(message["message"])
            elif message["type"] != "state":
                continue
            elif message["phase"] == "over" and self.move:
                return
            elif message["phase"] != "round":
                sent = False
            elif message["round"] != self.move.get("round"):
                request = {"round": message["round"], "id": random.randrange(1, 2**31)}
                self.move, sent = self.choose(message) | request, True
                send(link, self.move)
            elif not sent:  # the same id again is safe: it gets the first verdict
                sent = True
                send(link, self.move)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: bot.py HOST[:PORT] [NAME]")
    host, _, port = sys.argv[1].partition(":")
    bot = Bot(sys.argv[2] if len(sys.argv) == 3 else "Bot")
    while True:
        try:
            with socket.create_connection((host, int(port or 2424)), PING_SECONDS) as link:
                return bot.play(link)
        except OSError as problem:
            bot.retries += 1
            if bot.retries > MOST_RETRIES:
                sys.exit(f"cannot reach {sys.argv[1]}: {problem}")
            time.sleep(0.5)


if __name__ == "__main__":
    main()
