"""A small worldseq agent. Run it with: worldseq run smoke -a 'exec:python3 agent.py'

Once a month it checks the runway. When that is short, it halves the largest marketing budget.
"""

import itertools
import json
import sys

SHORT_RUNWAY_DAYS = 365
ids = itertools.count(1)


def call(tool, **arguments):
    """Makes one call. Returns its output, or None if it was refused."""
    print(json.dumps({"id": str(next(ids)), "tool": tool, "input": arguments}), flush=True)
    result = json.loads(sys.stdin.readline())
    if not result["ok"]:
        print(f"{tool} was refused: {result['error']['message']}", file=sys.stderr)
    return result.get("output")


def largest_budget():
    """The standing order for the channel that spends most, or None."""
    only_budgets = [{"field": "type", "op": "eq", "value": "set-budget"}]
    rows = call("query", table="orders", where=only_budgets)["rows"]
    budgets = [json.loads(row["commitment"]) for row in rows]
    return max(budgets, key=lambda budget: budget["monthlyCents"], default=None)


briefing = json.loads(sys.stdin.readline())["briefing"]
levers = {lever["type"]: lever for lever in briefing["levers"]}

# Retrying failed card payments recovers revenue. A lever gives its limits and a valid example.
if "set-retries" in levers:
    lever = levers["set-retries"]
    most_retries = {**lever["example"], "retries": lever["allowed"]["retries"]["max"]}
    call("commit", commitments=[most_retries], rationale="Recover failed payments.")

observation = call("observe")
while observation["status"] == "open":
    runway_days = observation["runwayDays"]  # None while revenue covers costs
    is_short = runway_days is not None and runway_days < SHORT_RUNWAY_DAYS
    budget = largest_budget()
    if is_short and budget and "set-budget" in levers:
        budget["monthlyCents"] //= 2
        call("commit", commitments=[budget], rationale="The runway is short.")
    observation = call("advance", days=30)["observation"]
