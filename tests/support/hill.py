"""A project whose weights have a known best. They start at 5, and the first few are best at 3 or 7."""

GAIN = 13
# The noise depends on the seed and on every weight, so no two points share any.
_SCORE = """
{ w[NR] = $2; salt = (salt * 31 + int($2 * 10000)) % 1000003 }
END {
    if (w[1] > crash_over) exit 1
    for (i = 1; i <= matter; i++) score -= gain / matter * ((w[i] - (i % 2 ? 7 : 3)) / 2) ^ 2
    for (n = split(seeds, seed); n; n--) {
        srand((seed[n] + salt * 2039) % 2147483647)
        luck = -6
        for (i = 0; i < 12; i++) luck += rand()
        printf "{\\"seed\\": %s, \\"score\\": %.6f}\\n", seed[n], sign * (score + noise * luck)
        print salt, seed[n] >>trace
    }
}
"""


def on_a_hill(sandbox, weights, matter, noise, *, sign=1, crash_over=10, on_hosts=False):
    """`noise` is that of the difference of two files on one seed."""
    sandbox.write("score.awk", _SCORE)
    sandbox.write("policy.txt", "".join(f"w{number} 5.0\n" for number in range(weights)))
    sandbox.commit("Add the weights")
    given = {"matter": matter, "gain": GAIN, "noise": noise / 2**0.5, "sign": sign, "crash_over": crash_over}
    # The tuner draws its points from a hash of the command, which a temporary path would change in each run.
    given |= {"trace": sandbox.world / "played" if on_hosts else "$HOME/played", "seeds": "$SEATRIAL_SEEDS"}
    variables = " ".join(f'-v {name}="{value}"' for name, value in given.items())
    del sandbox.config["families"], sandbox.config["project"]["candidates"]
    sandbox.config["build"] = {"inputs": ["score.awk"]}
    sandbox.config["census"] = {
        "command": f'awk {variables} -f score.awk "$SEATRIAL_CANDIDATE"',
        "lower_is_better": sign < 0,
        "looks": [50],
    }
    sandbox.config["search"] = {"tune": {"w*": [0, 10]}}
    return sandbox


def true_gain(text, matter):
    values = [float(line.split()[1]) for line in text.splitlines()[:matter]]
    return GAIN - sum(GAIN / matter * ((w - (3 if i % 2 else 7)) / 2) ** 2 for i, w in enumerate(values))


def played(sandbox):
    """Each evaluation so far, as a hash of the weights and a seed."""
    file = sandbox.world / "played"
    return [tuple(map(int, line.split())) for line in file.read_text().splitlines()] if file.exists() else []
