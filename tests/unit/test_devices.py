"""Which GPUs each lane gets."""

import pytest

from seatrial.config.settings import HostTable
from seatrial.hosts.devices import device_warning, lane_variables

CUDA, HIP, ROCR = "CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"
TWO_LANES = HostTable(lanes=2, tags=("gpu",))


@pytest.mark.parametrize(
    ("inherited", "shares", "warning"),
    [
        ({}, ["0", "1"], None),
        ({CUDA: "6,7"}, ["6", "7"], None),
        ({HIP: "7, 2,"}, ["7", "2"], None),
        ({CUDA: "GPU-3f9a,MIG-GPU-77c1/1/0"}, ["GPU-3f9a", "MIG-GPU-77c1/1/0"], None),
        ({CUDA: "3,4,5,6,7"}, ["3,4", "5,6"], None),
        ({ROCR: "4,5,6,7"}, ["0,1", "2,3"], None),
        ({ROCR: "4,5,6,7", HIP: "2,3"}, ["2", "3"], None),
        ({ROCR: "5"}, ["0", "0"], "share 1 GPU"),
        ({CUDA: "6,-1,7"}, ["6", "6"], "share 1 GPU"),
        ({CUDA: ""}, [], "get no GPU"),
        ({CUDA: "-1"}, [], "get no GPU"),
        ({ROCR: ""}, [], "get no GPU"),
    ],
)
def test_lanes_divide_the_inherited_devices(inherited, shares, warning):
    lanes = lane_variables(TWO_LANES, inherited, {})
    assert lanes == ([{CUDA: share, HIP: share} for share in shares] or [{}, {}])
    said = device_warning("box", TWO_LANES, inherited)
    assert warning in said if warning else said is None


def test_a_variable_that_hides_one_vendors_devices_is_left_as_it_is():
    assert lane_variables(TWO_LANES, {CUDA: "", HIP: "2,3"}, {}) == [{HIP: "2"}, {HIP: "3"}]


def test_devices_in_the_config_win_with_a_warning_if_they_were_not_given():
    table = HostTable(lanes=2, tags=("gpu",), devices=("7", "0,6"))
    assert [lane[CUDA] for lane in lane_variables(table, {CUDA: "6,7"}, {})] == ["7", "0,6"]
    assert "use the devices 0, although" in device_warning("box", table, {CUDA: "6,7"})
    assert device_warning("box", table, {CUDA: "0,6,7"}) is None


def test_a_tables_env_takes_the_place_of_what_was_inherited():
    assert lane_variables(TWO_LANES, {CUDA: "6,7"}, {HIP: "3"}) == []
    assert [lane[HIP] for lane in lane_variables(TWO_LANES, {HIP: "6,7"}, {ROCR: "2,3"})] == ["0", "1"]
