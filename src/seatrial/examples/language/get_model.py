"""The build: links `model` to the folder that MODEL names, or to a download of that model from the Hugging Face hub."""

import os
import sys
from pathlib import Path

FILES = ["config.json", "tokenizer.json", "model.safetensors"]

named = os.environ.get("MODEL", "distilbert/distilgpt2")
if named.startswith(("/", "~")):
    folder = Path(named).expanduser()
else:
    from huggingface_hub import snapshot_download

    folder = Path(snapshot_download(named, allow_patterns=FILES))
if missing := [name for name in FILES if not (folder / name).exists()]:
    sys.exit(
        f"error: {folder} has no {missing[0]}. Set MODEL to a GPT-2 model on the hub, or to its whole path."
    )
Path("model").unlink(missing_ok=True)
Path("model").symlink_to(folder)
