"""The parts and the wording from which every feature builds its views."""
