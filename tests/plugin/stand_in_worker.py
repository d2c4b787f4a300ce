"""Stands in for `memento`, to misbehave on demand: stand_in_worker.py FOLDER ARGUMENTS...

FOLDER/plan.json maps an operation to what to do with it. Everything asked is added to FOLDER/asked.jsonl.
"""

import json
import os
import sys
import time
from pathlib import Path

folder, arguments = Path(sys.argv[1]), sys.argv[2:]


def note(request):
    with (folder / "asked.jsonl").open("a") as log:
        log.write(json.dumps({"pid": os.getpid(), **request}) + "\n")


if arguments != ["worker"]:
    note({"op": "command", "arguments": arguments})
    time.sleep(120)
    sys.exit()

for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    note(request)
    plan = json.loads((folder / "plan.json").read_text())
    text = f"## Session Context (from opencode-memento)\n{request['op']} {request['id']} $ARGUMENTS !`touch x` @cart.py"
    result = plan["settings"] if request["op"] == "hello" else {"text": text, "refresh": "forget" in line}
    reply = {"id": request["id"], "result": result, "warnings": plan.get("warnings", [])}
    match plan.get(request["op"]):
        case "crash":
            sys.exit(3)
        case "hang":
            sys.stdin.read()
        case "rubbish":
            print("Segmentation fault\n{]", flush=True)
        case "flood":
            while True:
                sys.stdout.write("x" * 65536)
        case "error":
            reply = {"id": request["id"], "error": "the database is damaged", "warnings": []}
        case "idle" if count:
            sys.exit(0)
        case "leave":
            sys.exit(0)
    print(json.dumps(reply), flush=True)
    if plan.get(request["op"]) == "replace me":
        sys.exit(75)
