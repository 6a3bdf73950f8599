"""Whether hosts agree about a difference. Each host, or node of a cluster, has one value for each of its blocks."""

import math
from collections.abc import Mapping

import numpy as np

from seatrial.model.places import host_of
from seatrial.verdicts.paired import Floats, alike, moments, paired_t, t_bar

FALSE_ALARM = 0.001  # the chance that one check calls a host odd when all agree
_LEAST_FREEDOM = 8  # with fewer degrees of freedom, the noise is too poorly known to judge a host


def odd_hosts(by_host: Mapping[str, Floats], alpha: float = FALSE_ALARM) -> list[str]:
    """Return the hosts that must be removed, most deviant first, before the rest agree.

    A host is odd when |its mean - the others' mean| > t(alpha / 2H) sqrt(v / n + s^2 / m). s^2 is the variance within
    hosts, v is the larger of that and the host's own, n and m count blocks, and H counts hosts.
    """
    rest, odd = dict(by_host), []
    while len(rest) > 1 and (freedom := _freedom(rest)) >= _LEAST_FREEDOM:
        pooled = _pooled_variance(rest)
        deviations = {host: _deviation(rest[host], _without(rest, host), pooled) for host in sorted(rest)}
        worst = max(deviations, key=deviations.__getitem__)
        if deviations[worst] <= t_bar(alpha / 2 / len(rest), freedom + 1):
            break
        odd.append(worst)
        del rest[worst]
    return odd


def outvoted(by_host: Mapping[str, Floats], left_out: int, alpha: float = FALSE_ALARM) -> list[str]:
    """Return the odd hosts, if those that agree outnumber them and the `left_out` earlier ones together.

    A cluster's nodes may share one fault, so against other hosts they have one vote.
    """
    odd = odd_hosts(by_host, alpha)
    agreeing = set(map(host_of, by_host.keys() - odd))
    has_majority = len(by_host) - len(odd) > len(odd) + left_out
    return odd if has_majority and len(agreeing) > len(set(map(host_of, odd)) - agreeing) else []


def disagreement(by_host: Mapping[str, Floats]) -> dict[str, float]:
    """Return each host's gain if they disagree, or else nothing."""
    return {host: float(by_host[host].mean()) for host in sorted(by_host)} if odd_hosts(by_host) else {}


def doubt_of_gain(by_host: Mapping[str, Floats], min_gain: float, alpha: float) -> str | None:
    """Return why the hosts do not bear out a gain, or None if they do.

    Hosts that disagree must each show the gain. Otherwise it must show without any one host, whose error may be too
    small to make it odd.
    """
    claim = "a loss under the margin" if min_gain < 0 else "a gain"
    if odd_hosts(by_host):
        bar, pooled = t_bar(alpha, _freedom(by_host) + 1), _pooled_variance(by_host)
        all_gain = all(own.mean() - min_gain > bar * _stderr(own, pooled) for own in by_host.values())
        return None if all_gain else f"Not all of the hosts show {claim}, so there is no verdict."
    places, hosts = sorted(by_host, key=lambda place: -by_host[place].mean()), set(map(host_of, by_host))
    clusters = sorted(hosts - set(places)) if len(hosts) > 1 else []
    for host in [*places, *clusters] if len(places) > 1 else ():
        others = _without(by_host, host)
        if len(others) > _LEAST_FREEDOM and paired_t(moments(others), min_gain) <= t_bar(0.025, len(others)):
            return f"Without {host}, the other hosts do not show {claim}."
    return None


def _without(by_host: Mapping[str, Floats], host: str) -> Floats:
    return np.concatenate([values for name, values in by_host.items() if host not in (name, host_of(name))])


def _pooled_variance(by_host: Mapping[str, Floats]) -> float:
    return sum(float(values.var()) * len(values) for values in by_host.values()) / _freedom(by_host)


def _freedom(by_host: Mapping[str, Floats]) -> int:
    return sum(map(len, by_host.values())) - len(by_host)


def _stderr(own: Floats, pooled: float) -> float:
    return math.sqrt(max(pooled, float(own.var(ddof=1)) if len(own) > 1 else 0) / len(own))


def _deviation(own: Floats, others: Floats, pooled: float) -> float:
    if alike([own.mean()], [others.mean()]):
        return 0.0
    stderr = math.hypot(_stderr(own, pooled), math.sqrt(pooled / len(others)))
    return abs(float(own.mean() - others.mean())) / stderr if stderr else math.inf
