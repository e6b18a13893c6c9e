"""Runs a Python program on many inputs, without an interpreter's start-up for each.

Takes the program's path, and a JSON list of inputs on standard input. Prints a
JSON list with the exit status and the output of each run.
"""

import contextlib
import io
import json
import sys

with open(sys.argv[1], encoding="utf-8") as source:
    program = compile(source.read(), sys.argv[1], "exec")
runs = []
for text in json.load(sys.stdin):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    status = 0
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(program, {"__name__": "__main__"})
        except SystemExit as end:
            status = end.code or 0
    runs.append({"status": status, "output": output.getvalue()})
print(json.dumps(runs))
