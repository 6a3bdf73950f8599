"""The trainer's processes as one group: where they meet, and their answers to each frame."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from seatrial.hosts.devices import DEVICE_VARIABLES
from seatrial.rl.frames import Frame
from seatrial.rl.pool import RemoteProcess
from seatrial.rl.publisher import TrainerLost


class RankRaised(TrainerLost):
    """One of several ranks raised. That may be its own error, or how its engine reports the loss of another."""


@dataclass(frozen=True)
class Place:
    """Where a rank runs. `port` is free there, and `devices` has its lane's GPUs by variable."""

    machine: str
    address: str
    port: int
    devices: dict[str, list[str]]


def variables_of(rank: int, places: Sequence[Place]) -> dict[str, str]:
    """Return a rank's variables. The ranks of a machine see each other's GPUs, so that LOCAL_RANK picks its own."""
    local = [number for number, place in enumerate(places) if place.machine == places[rank].machine]
    local_rank, pooled = local.index(rank), {}
    for name in places[rank].devices:
        in_turn = zip_longest(*(places[number].devices.get(name, ()) for number in local))
        pooled[name] = list(dict.fromkeys(device for turn in in_turn for device in turn if device))
    addresses = ["127.0.0.1" if len(local) == len(places) else place.address for place in places]
    variables = {
        "RANK": rank,
        "LOCAL_RANK": local_rank % (min(map(len, pooled.values()), default=0) or len(local)),
        "WORLD_SIZE": len(places),
        "LOCAL_WORLD_SIZE": len(local),
        "MASTER_ADDR": addresses[0],
        "MASTER_PORT": places[0].port,
        "SEATRIAL_RANK_ADDR": addresses[rank],
        **{name: ",".join(devices) for name, devices in pooled.items()},
    }
    return {name: str(value) for name, value in variables.items()}


class Ranks:
    """Every rank gets each kind of frame, in one order. An answer counts once all of them have given it."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.processes: dict[int, RemoteProcess] = {}
        self._start = Frame("start")
        self._knows_peers = False
        self._answers: dict[tuple[str, int | None], dict[int, Frame]] = defaultdict(dict)

    def join(self, process: RemoteProcess, start: Frame) -> bool:
        """Note a rank that has begun. If it is the last, start the group and return True."""
        self.processes[process.rank], self._start = process, start
        if len(self.processes) < self.count:
            return False
        self.send(lambda _: start if self.count == 1 else Frame("locate", peers=[], variables=[]))
        return True

    def send(self, frame_of: Callable[[int], Frame]) -> None:
        for rank, process in self.processes.items():
            process.send(frame_of(rank))

    def gather(self, process: RemoteProcess, frame: Frame) -> list[Frame]:
        """Return the answers of all ranks in order, if this was the last of them, and otherwise none."""
        key = frame.kind, frame.fields.get("step")
        self._answers[key][process.rank] = frame
        if len(self._answers[key]) < self.count:
            return []
        frames = [each for _, each in sorted(self._answers.pop(key).items())]
        if frame.kind == "located":
            self._meet([Place(**each.fields) for each in frames])
            return []
        return frames

    def _meet(self, places: list[Place]) -> None:
        """Ask again once the addresses are known, for each rank's route to the others. Then start them all."""
        if self._knows_peers:
            self.send(lambda rank: Frame("start", env=variables_of(rank, places), **self._start.fields))
        else:
            peers = [[other.address for other in places if other.machine != own.machine] for own in places]
            self.send(lambda rank: Frame("locate", peers=peers[rank], variables=DEVICE_VARIABLES))
        self._knows_peers = True
