"""Asynchronous RL: the dispatch policy, the wire, the worker, and a GRPO learner."""
