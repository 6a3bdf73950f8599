"""Asynchronous RL: the dispatch policy, the worker pool and its protocol, and a GRPO learner."""
