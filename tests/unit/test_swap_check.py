import shutil
import subprocess
import sys

import pytest

from seatrial.gate.readers.banners import Banner, find_banners, library_identity
from seatrial.gate.swap_check import check_swap
from seatrial.model.library import LibraryVersion
from tests.support.requirements import require

NEW, OLD = LibraryVersion.parse("2.27.7-develop:1a2b3c4"), LibraryVersion.parse("2.27.7-develop:0ddba11")
NODES = [("n1", "alpha.example.org"), ("n2", "beta.example.org")]


def banners(tmp_path, text):
    (log := tmp_path / "log").write_text(text)
    return [(str(banner.identity), banner.host) for banner in find_banners(log)]


def compiled(tmp_path, source):
    require(None if shutil.which("gcc") else "gcc is not installed")
    library = tmp_path / "lib.so"
    command = ["gcc", "-O2", "-s", "-shared", "-fPIC", "-o", library, "-xc", "-"]
    subprocess.run(command, input=f"#include <stdio.h>\n{source}", text=True, check=True)
    return library


@pytest.mark.parametrize(
    ("line", "identity", "host"),
    [
        ("[1,0]<stdout>:NCCL version 2.21.5+cuda12.4", "2.21.5+cuda12.4", None),
        ("3: n1:77:78 [0] NCCL INFO \x1b[1mNCCL version 2.22.3+cuda12.2\x1b[0m", "2.22.3+cuda12.2", "n1"),
        ("RCCL version 2.18.3+hip6.0 HEAD:2f6d59e+", "2.18.3+hip6.0 HEAD:2f6d59e+", None),
        (
            "RCCL version : 2.22.3-a/b-c:f5b15f2\nHIP version  : 6.3\nHostname     : n2",
            "2.22.3-a/b-c:f5b15f2",
            "n2",
        ),
        ("RCCL version : 2.22.3-Unknown \nHostname     : Unknown", "2.22.3", None),
    ],
)
def test_each_form_of_banner_is_found_once_and_can_be_typed_back(tmp_path, line, identity, host):
    assert banners(tmp_path, f"{line}\n{line}\n") == [(identity, host)]
    assert str(LibraryVersion.parse(identity)) == identity


@pytest.mark.parametrize(
    "line",
    [
        "NCCL version: 2.20.5",
        "NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error, NCCL version 2.20.5",
        'RCCL version 2.28.3 compiled with ROCm "7.2.0"',
        "rccl-tests: Version develop:1a2b3c4",
    ],
)
def test_other_mentions_of_a_version_are_not_banners(tmp_path, line):
    assert banners(tmp_path, line + "\n") == []


def test_interleaved_ranks_each_keep_their_own_hostname(tmp_path):
    text = f"0: RCCL version : {NEW}\n1: RCCL version : {OLD}\n0: Hostname     : n1\n1: Hostname     : n2\n"
    assert banners(tmp_path, text) == [(str(NEW), "n1"), (str(OLD), "n2")]


@pytest.mark.parametrize(
    ("expected", "seen", "admitted"),
    [
        ("2.27.7-develop:1a2b3c4d5e", "2.27.7-HEAD:1a2b3c4", True),
        ("2.27.7-develop:1a2b3c4", "2.27.7-develop:1a2b3c5", False),
        ("2.27.7-develop:1a2b3c4", "2.27.7-develop:1a2b3c4+", False),
        ("2.27.7-develop:1a2b3c4", "2.27.8-develop:1a2b3c4", False),
        ("2.27.7-develop:1a2b3c4", "2.27.7", False),
        ("2.22.3", "2.22.3+cuda12.2", True),
        ("2.22.3+cuda12.4", "2.22.3+cuda12.2", False),
    ],
)
def test_a_build_is_admitted_by_all_that_is_expected_of_it(expected, seen, admitted):
    assert LibraryVersion.parse(expected).admits(LibraryVersion.parse(seen)) is admitted


@pytest.mark.parametrize("text", ["", "latest", "2.27", "2.27.7-1a2b3c4", "2.27.7-develop:1a2b"])
def test_a_mistyped_version_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="copy it from the banner"):
        LibraryVersion.parse(text)


@pytest.mark.parametrize(
    ("body", "identity"),
    [
        ('puts("NCCL version 2.22.3+cuda12.2");', "2.22.3+cuda12.2"),
        ('puts("RCCL version : 2.27.7-develop:1a2b3c4");', "2.27.7-develop:1a2b3c4"),
        ('printf("%s-%s\\n", "RCCL version : 2.27.7", hash);', "2.27.7-fix/ring:f5b15f2+"),
        ('printf("%s %s\\n", "RCCL version 2.18.3+hip6.0", hash);', "2.18.3+hip6.0 fix/ring:f5b15f2+"),
    ],
)
def test_a_librarys_bytes_give_the_identity_that_it_prints(tmp_path, body, identity):
    status = f"{body.split('CCL')[0][-1]}CCL version {identity[:6]} compiled with a toolkit"
    library = compiled(
        tmp_path,
        f'const char *hash = "fix/ring:f5b15f2+"; void show(void) {{ puts("{status}"); {body} }}',
    )
    load = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).show()"
    printed = subprocess.run(
        [sys.executable, "-c", load, library], capture_output=True, text=True, check=True
    )
    assert str(library_identity(library)) == identity
    assert banners(tmp_path, printed.stdout) == [(identity, None)]


def test_only_a_library_with_a_banner_has_an_identity(tmp_path):
    assert library_identity(compiled(tmp_path, 'void f(void) { puts("NCCL version %s"); }')) is None
    for text in ("", "NCCL version 2.22.3+cuda12.2"):
        (file := tmp_path / "tuning.csv").write_text(text)
        assert library_identity(file) is None


def in_output(*hosts, nodes=NODES):
    return check_swap({"stdout": [Banner(NEW, host) for host in hosts]}, nodes, NEW, one_log_per_node=False)[
        1
    ]


def in_logs(hosts, nodes=NODES):
    logs = {log: [Banner(NEW, host)] for log, host in hosts.items()}
    return check_swap(logs, nodes, NEW, one_log_per_node=True)[1]


def test_the_output_proves_nodes_by_any_of_their_names_or_by_as_many_containers():
    assert (
        in_output("n1", "BETA.local") == in_output("3fa9", "77c1") == in_output(None, nodes=NODES[:1]) == []
    )


@pytest.mark.parametrize(
    ("hosts", "missing"),
    [(["n1"], "n2"), (["n1", "alpha"], "n2"), ([None], "n1, n2"), ([], "n1, n2"), (["3fa9"], "1 of n1, n2")],
)
def test_a_node_that_the_output_does_not_show_is_named(hosts, missing):
    (problem,) = in_output(*hosts)
    assert f"banner from {missing}: set NCCL_DEBUG=INFO" in problem


def test_a_host_name_that_nodes_share_proves_neither_but_their_logs_do():
    nodes = [("n1", "box"), ("n2", "box")]
    assert "node_logs" in in_output("box", nodes=nodes)[0]
    assert in_logs({"a.log": "box", "b.log": "box"}, nodes) == []


def test_a_log_for_each_node_needs_no_host_names():
    assert in_logs({"prefill_NODE0.log": None, "decode_NODE1.log": None}) == []


@pytest.mark.parametrize(
    ("hosts", "missing"),
    [
        ({}, "n1, n2"),
        ({"n1.log": None}, "n2"),
        ({"n1.out": None, "n1.err": None}, "n2"),
        ({"n1.log": "n1", "n2.log": "alpha"}, "n2"),
        ({"a.log": "3fa9", "b.log": "3fa9"}, "1 of n1, n2"),
    ],
)
def test_a_node_with_no_log_of_its_own_is_named(hosts, missing):
    (problem,) = in_logs(hosts)
    assert problem.startswith(f"no log from {missing}:")


def test_a_log_with_no_banner_is_named():
    _, (problem,) = check_swap(
        {"n1.log": [Banner(NEW, None)], "n2.log": []}, NODES, NEW, one_log_per_node=True
    )
    assert problem.startswith("n2.log has no NCCL or RCCL banner")


def test_one_process_with_the_old_library_is_named_with_both_identities():
    logs = {"stdout": [Banner(NEW, "n1"), Banner(NEW, "beta"), Banner(OLD, "beta")]}
    assert check_swap(logs, NODES, NEW, one_log_per_node=False) == (NEW, [f"n2 ran {OLD}, not {NEW}"])


@pytest.mark.parametrize("expected", [None, LibraryVersion.parse("2.27.7")])
def test_nodes_must_agree_even_on_what_is_not_expected(expected):
    same, mixed = ({"stdout": [Banner(NEW, "n1"), Banner(other, "n2")]} for other in (NEW, OLD))
    assert check_swap(same, NODES, expected, one_log_per_node=False) == (NEW, [])
    assert check_swap(mixed, NODES, expected, one_log_per_node=False)[1] == [
        f"the nodes disagree: n1 ran {NEW}; n2 ran {OLD}"
    ]
