"""Which hosts a run has. Edits of seatrial.toml take effect while it runs."""

import logging
from collections.abc import Iterable
from functools import partial

from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.hosts.factory import CLUSTER_PREFIX, host_of_attempt, listed_hosts, make_host, refuse_duplicates
from seatrial.hosts.host import Host
from seatrial.ledger.ledger import Ledger
from seatrial.model.jobs import Attempt
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.probing import watch

log = logging.getLogger(__name__)


class HostList:
    """Adds the configured hosts to the fleet, each with a probing thread, and follows edits of the config."""

    def __init__(self, project: Project, fleet: Fleet, ledger: Ledger, unfinished: Iterable[Attempt]) -> None:
        self._project, self._fleet, self._ledger = project, fleet, ledger
        self._applied = self._seen = self._text()
        for host in listed_hosts(project):
            self._add_host(host)
        for attempt in unfinished:
            if attempt.host not in fleet.hosts and not attempt.host.startswith(CLUSTER_PREFIX):
                self._add_host(host_of_attempt(attempt, project), listed=False)

    def refresh(self) -> None:
        """Apply any edit of seatrial.toml to the fleet's hosts."""
        # Wait for two equal reads in a row, since an editor may still be writing the file.
        text, before = self._text(), self._seen
        self._seen = text
        if text != before or text == self._applied:
            return
        self._applied = text
        try:
            self._apply(Project.load(self._project.root, self._project.overrides))
        except BadInput as error:
            log.warning("The hosts stay as they were. %s", error)

    def _apply(self, edited: Project) -> None:
        # Removing the last host must not send the fleet's work to this machine.
        tables = edited.hosts if edited.settings.hosts or not self._project.settings.hosts else {}
        known = self._fleet.hosts
        added = [make_host(name, table, edited) for name, table in tables.items() if name not in known]
        refuse_duplicates([*(host for host in known.values() if host.name in tables), *added], edited)
        with self._fleet.locked() as lanes:
            for name, state in lanes.hosts.items():
                if state.listed and name not in tables:
                    log.info("%s was removed. Its jobs finish, and it gets no more.", name)
                self._fleet.relist(name, tables.get(name))
        for host in added:
            log.info("%s was added.", host.name)
            self._add_host(host)

    def _add_host(self, host: Host, *, listed: bool = True) -> None:
        self._fleet.add(host, listed=listed)
        self._fleet.start_thread(partial(watch, host, self._fleet, self._ledger))

    def _text(self) -> bytes | None:
        try:
            return self._project.file.read_bytes()
        except OSError:
            return None
