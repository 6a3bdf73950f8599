"""The controller's CPU time and memory on large whole sets, with a command that costs almost nothing."""

from bench.rig import Rig, Timed, judge, timed
from tests.support.sandbox import Sandbox

# A candidate is a number. The higher that is, the more items it gets right.
SCORE = r"""awk -F- -v k="$(cat "$SEATRIAL_CANDIDATE")" '{
    right = $2 * 7919 % 1009 < 500 + 3 * k; if (k && $2 % 97 == k) right = !right
    printf "{\"item\": \"%s\", \"score\": %d", $0, right
    if (ENVIRON["FURTHER"]) printf ".%03d, \"group\": \"g%d\", \"tokens\": %d", $2 % 977, $2 % 50, $2
    print "}"
}' "$SEATRIAL_ITEMS_FILE"
"""


def with_set(sandbox: Sandbox, items: int, candidates: int) -> Sandbox:
    sandbox.write("score.sh", SCORE)
    sandbox.write("policy.txt", "0\n")
    sandbox.write("items.txt", "".join(f"q-{number}\n" for number in range(items)))
    sandbox.commit("Add a test set")
    sandbox.config["census"] |= {"command": "sh score.sh", "items": "items.txt"}
    for number in range(1, candidates + 1):
        sandbox.write(f"candidates/m{number}", f"{number}\n")
    return sandbox


def measure(rig: Rig) -> None:
    """Each is run once, since CPU time varies little."""

    def show(what: str, found: Timed) -> None:
        figures = f"{found.cpu_s:.1f} s of CPU, {found.peak_mb:.0f} MB"
        judge(what, figures, "20 s, 400 MB", found.cpu_s <= 20 and found.peak_mb <= 400)

    sandbox = with_set(rig.project(), 500_000, 1)
    show("a census of 500,000 items", timed(sandbox, "census"))
    for words in (["census"], ["census", "--dry-run"], ["trial"], ["report"], ["ledger", "export"]):
        show(f"then {' '.join(words)}", timed(sandbox, *words))

    sandbox = with_set(rig.project(), 500_000, 1)
    sandbox.config["census"]["env"] = {"FURTHER": "1"}
    show("500,000 items with fractional scores, groups and a metric", timed(sandbox, "census"))
    show("20 candidates on 50,000 items", timed(with_set(rig.project(), 50_000, 20), "census"))
