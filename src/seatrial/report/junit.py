"""A gate's result as JUnit XML: a suite for each workload, and a case for it and for each of its points."""

import re
from xml.etree import ElementTree

from seatrial.gate.evidence import effect_with_interval, gate_evidence
from seatrial.masking import mask_text
from seatrial.model.gate import GateResult, GateVerdict

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_TAGS = {GateVerdict.SLOWER: "failure", GateVerdict.INVALID: "error", GateVerdict.INCONCLUSIVE: "error"}


def render(result: GateResult) -> str:
    root = ElementTree.Element("testsuites", name="seatrial gate")
    for name, outcome in result.workloads.items():
        suite = ElementTree.SubElement(root, "testsuite", name=name)
        properties = ElementTree.SubElement(suite, "properties")
        facts = {
            "verdict": outcome.verdict,
            "blame": outcome.blame,
            "slurm_job": outcome.slurm_job,
            **outcome.versions,
        }
        for key, value in facts.items():
            if value:
                ElementTree.SubElement(properties, "property", name=key, value=value)
        lines = [*gate_evidence(GateResult({name: outcome})), *outcome.last_lines]
        _add_case(suite, name, outcome.verdict, next(iter(outcome.problems), lines[0]), "\n".join(lines))
        for point, effect in outcome.points.items():
            said = f"{effect.baseline:.5g} to {effect.candidate:.5g}: {effect_with_interval(effect)}"
            _add_case(suite, point, effect.verdict, said, said)
    for name in result.skipped:
        case = ElementTree.SubElement(
            ElementTree.SubElement(root, "testsuite", name=name), "testcase", name=name, classname=name
        )
        ElementTree.SubElement(case, "skipped", message="It belongs to another schedule.")
    for element in (root, *root):
        for key, tag in {
            "tests": "testcase",
            "failures": "failure",
            "errors": "error",
            "skipped": "skipped",
        }.items():
            element.set(key, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", mask_text(ElementTree.tostring(root, "unicode"))) + "\n"


def _add_case(suite: ElementTree.Element, name: str, verdict: GateVerdict, message: str, text: str) -> None:
    case = ElementTree.SubElement(suite, "testcase", name=name, classname=suite.attrib["name"])
    details = {"type": str(verdict), "message": message} if verdict in _TAGS else {}
    ElementTree.SubElement(case, _TAGS.get(verdict, "system-out"), details).text = text
