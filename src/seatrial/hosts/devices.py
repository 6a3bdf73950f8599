"""Divides the GPUs that a host was given among its lanes."""

from collections.abc import Mapping
from itertools import takewhile

from seatrial.config.settings import HostTable
from seatrial.display.wording import count

# HIP reads the first if the second is unset. Both count within the devices that ROCR_VISIBLE_DEVICES leaves.
_CUDA, _HIP, _ROCR = "CUDA_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"
DEVICE_VARIABLES = (_CUDA, _HIP, _ROCR)


def lane_variables(
    table: HostTable, inherited: Mapping[str, str], env: Mapping[str, str]
) -> list[dict[str, str]]:
    """Return the variables to set in each lane, or no list if the lanes get no devices of their own.

    `inherited` is what the host's shell has, and `env` what the command's table sets.
    """
    if "gpu" not in table.tags or table.cluster or _CUDA in env or _HIP in env:
        return []
    if table.devices:
        return [{_CUDA: devices, _HIP: devices} for devices in table.devices[: table.lanes]]
    # What was inherited counts within other devices than those that `env` chooses.
    given = _given(env if _ROCR in env else inherited) or dict.fromkeys((_CUDA, _HIP), _indexes(table.lanes))
    return [
        {name: _share(devices, lane, table.lanes) for name, devices in given.items() if devices}
        for lane in range(table.lanes)
    ]


def device_warning(name: str, table: HostTable, inherited: Mapping[str, str]) -> str | None:
    """Return a warning if the host's lanes do not fit the devices that it was given."""
    if "gpu" not in table.tags or table.cluster or not (given := _given(inherited)):
        return None
    devices = max(given.values(), key=len)
    setting = " ".join(f"{variable}={value}" for variable, value in inherited.items())
    if table.devices:
        named = dict.fromkeys(each for entry in table.devices[: table.lanes] for each in _listed(entry))
        if outside := [device for device in named if device not in devices]:
            return (
                f"The lanes of {name} use the devices {','.join(outside)}, although it has {setting}. "
                f"Remove hosts.{name}.devices to keep within that."
            )
    elif not devices:
        return f"The lanes of {name} get no GPU, because it has {setting}. Unset that to use its GPUs."
    elif len(devices) < table.lanes:
        return (
            f"The {table.lanes} lanes of {name} share {count(len(devices), 'GPU')}, because it has {setting}. "
            f"Set hosts.{name}.lanes = {len(devices)} to give each its own."
        )
    return None


def _given(variables: Mapping[str, str]) -> dict[str, list[str]]:
    """Return the devices that CUDA's and HIP's variables may name, or nothing if no variable limits them."""
    own = {name: _listed(variables[name]) for name in (_CUDA, _HIP) if name in variables}
    if own:
        return {name: own.get(name, next(iter(own.values()))) for name in (_CUDA, _HIP)}
    if _ROCR in variables:
        return dict.fromkeys((_CUDA, _HIP), _indexes(len(_listed(variables[_ROCR]))))
    return {}


def _listed(value: str) -> list[str]:
    """Return the indexes, UUIDs or MIG names in a value. An empty or negative entry ends the list."""
    entries = (entry.strip() for entry in value.split(","))
    return list(takewhile(lambda entry: entry and not entry.startswith("-"), entries))


def _indexes(devices: int) -> list[str]:
    return [str(index) for index in range(devices)]


def _share(devices: list[str], lane: int, lanes: int) -> str:
    """Return the lane's devices. Every lane gets as many, so that a measurement does not depend on its lane."""
    each = max(1, len(devices) // lanes)
    first = lane * each % len(devices)
    return ",".join(devices[first : first + each])
