"""Renders results as JUnit XML."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from xml.etree import ElementTree

from seatrial.masking import mask_text

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class Outcome(StrEnum):
    """Its value is the element that a case holds."""

    PASSED = "system-out"
    FAILURE = "failure"
    ERROR = "error"
    SKIPPED = "skipped"

    @staticmethod
    def of(exit_code: int) -> "Outcome":
        return {0: Outcome.PASSED, 1: Outcome.FAILURE}.get(exit_code, Outcome.ERROR)


@dataclass(frozen=True)
class Case:
    name: str
    outcome: Outcome
    verdict: str
    message: str
    text: str = ""


@dataclass(frozen=True)
class Suite:
    name: str
    cases: Sequence[Case]
    properties: Mapping[str, str | None] = field(default_factory=dict)


def render(name: str, suites: Sequence[Suite]) -> str:
    root = ElementTree.Element("testsuites", name=name)
    for suite in suites:
        element = _add(root, "testsuite", name=suite.name)
        properties = _add(element, "properties")
        for key, value in suite.properties.items():
            if value:
                _add(properties, "property", name=key, value=value)
        for case in suite.cases:
            details = {} if case.outcome is Outcome.PASSED else {"message": case.message}
            if case.outcome in (Outcome.FAILURE, Outcome.ERROR):
                details["type"] = case.verdict
            own = _add(element, "testcase", name=case.name, classname=suite.name)
            _add(own, case.outcome.value, **details).text = _clean(case.text or case.message)
    counted = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for element in (root, *root):
        for key, tag in counted.items():
            element.set(key, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode") + "\n"


def _add(parent: ElementTree.Element, tag: str, /, **attributes: str) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {key: _clean(value) for key, value in attributes.items()})


def _clean(text: str) -> str:
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", mask_text(str(text)))
