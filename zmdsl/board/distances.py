"""How far Zones are from each other, by whatever ways the caller counts as open."""

from collections.abc import Collection, Iterable, Mapping

Ways = Mapping[str, Collection[str]]
"""For each Zone, those that are one step from it."""


def distances(ways: Ways, origins: Iterable[str]) -> dict[str, int]:
    """The fewest steps to each Zone that can be reached, the nearest first."""
    found = dict.fromkeys(origins, 0)
    waiting = list(found)
    for zone in waiting:
        for onward in ways.get(zone, ()):
            if onward not in found:
                found[onward] = found[zone] + 1
                waiting.append(onward)
    return found
