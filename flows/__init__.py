"""What runs, in what order.

Each module has `steps`, which runs a `Request`. A public one also has a flow, which makes that from its parameters.
"""
