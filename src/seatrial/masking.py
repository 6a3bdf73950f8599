"""Decides what is a secret, and replaces it by `***` in text and in files.

A secret is the value of a variable that `secrets` names, a value that is named like a credential, or a password in a
URL. This process's variables always count. Those of a config or of a host count once they are given to `remember`.
"""

import html
import json
import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import IO
from urllib.parse import quote, quote_plus, unquote

_Span = tuple[int, int]

MASK = "***"
SNIFFED_BYTES = 8192  # a file with a NUL among these is binary
WINDOW_BYTES = 1 << 22  # of a file, in memory at once
# Shorter texts turn up in results by chance, and masking them there would change a score.
_SHORTEST = 6
_SHORTEST_NUMBER = 12
# A long part is masked alone too, such as a key that a program has read out of a JSON credential.
_SHORTEST_PART = 16
_BETWEEN_PARTS = re.compile(r"""\\.|["'\s]""")

_CREDENTIAL_NAME = re.compile(
    r"(TOKEN|SECRETS?|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|SECRET|PRIVATE|AUTH)_?KEYS?|AUTH_STRING)$"
)
# These also name ordinary settings, as in SORT_KEY, so a value that reads as words is left alone.
_DOUBTFUL_NAME = re.compile(
    r"(TOKENS?|SECRETS?|PASSWORD|CREDENTIALS?|APIKEY|AUTHORIZATION|WEBHOOK)(_|\d|$)"
    r"|(^|_)(KEYS?|AUTH|PASS|PWD|PAT|COOKIE|CREDS)(_|\d|$)"
)
_ORDINARY_NAME = re.compile(
    r"_(FILE|PATH|DIR|SOCK|NAME|HOST|ENDPOINT)$|(?<!WEBHOOK)_UR[LI]$|(^|__)SECRETS$|^(OLD)?PWD$"
    r"|(^|_)(EOS|BOS|PAD|UNK|SEP|CLS|MASK|STOP|START|END|SPECIAL|IMAGE|ANSWER)_TOKENS?$"
    r"|(^|_)(CACHE|SORT|ITEM|GROUP|METRIC|SCORE|PUBLIC)_KEYS?$"
)
# Short; a number; one word; a path, unless it may be base64; a shell's expansion; a model's special token.
_ORDINARY_VALUE = re.compile(
    r".{,7}|[\d\s.,:eE+-]+|[A-Z]?[a-z]{,11}|[A-Z]{,11}|(?![A-Za-z0-9+/=]{40,}$)[~.]*/.*|\$[({].*|\$[A-Z_]+"
    r"|<(\W.*|[A-Za-z_ ]+(_\d+)?)>"
)
# A word may have numbers in it, such as gsm8k or 8x22b.
_WORD = re.compile(r"[A-Za-z]{,15}(\d{1,4}([A-Za-z]{1,2}(\d{1,3}[A-Za-z]?)?)?)?|\d+")
_BETWEEN_WORDS = re.compile(r"[-_./:,@ ]")
# Inside a value, as in a command line, a URL's query or a connection string.
_ASSIGNMENT = re.compile(r"""(?<![\w-])([\w-]+)"? ?= ?(?=["']?([^\s"'&;,()\[\]{}]{1,2048}+)(?![(\[{]))""")
_FLAG_OR_HEADER = re.compile(
    r"""(?<![\w-])(?:--([\w-]+) +|([\w-]+): +(?:Bearer +|Basic +)?)["']?([^\s"'&;$-][^\s"'&;]{,2048})"""
)
# A password, or a token in place of the user. `docker://image:tag@sha256:...` has neither.
_URL_LOGIN = re.compile(
    r'://(?:([^\s/:@"]*):(?!\$[A-Z{(]|\d+/)([^\s/"]+|[^\s@"]{1,512})|([\w-]{,64}[^\W_]{20}[\w-]{,256}))@(?!sha\d+:)'
)
# The same in any output, where JSON may have escaped the slashes. It stays within one field of JSON or CSV.
_PRINTED_LOGIN = re.compile(
    rb"""(:\\*/\\*/(?:[^\s/:@"',\\]{,256}:|(?=[\w-]{,64}[^\W_]{20}[\w-]{,256}@)))"""
    rb"""[^\s/"',\\]{1,2048}(?=@(?!sha\d+:))"""
)

_remembered: set[str] = set()
_spared: set[bytes] = set()


def masked_name_problem(names: Iterable[str | None]) -> str | None:
    """Return why results with these names cannot be used, if masking may have made two of them one."""
    if name := next((name for name in names if name and MASK in name), None):
        return (
            f"printed the name {name!r:.80}, in which a secret was masked, so it may stand for several. "
            "Print another name, or if the value is no secret, keep it in a variable that is not named like one"
        )
    return None


def can_be_masked(text: str) -> bool:
    return len(text) >= (_SHORTEST_NUMBER if re.fullmatch(r"[\d.+-]+", text) else _SHORTEST)


def secrets_in(variables: Mapping[str, str], declared: Collection[str] = ()) -> set[str]:
    """Return the values of the `declared` variables, and the credentials among and inside all the values."""
    found = {variables[name].strip() for name in declared if name in variables}
    return found.union(*(_credentials(name, value) for name, value in variables.items()))


def holds_credential(name: str, value: str) -> bool:
    return bool(_credentials(name, value) or _URL_LOGIN.search(value))


@lru_cache(4096)
def _credentials(name: str, value: str) -> frozenset[str]:
    named = [(name, value.strip()), *_ASSIGNMENT.findall(value)]
    named += [(flag or header, text) for flag, header, text in _FLAG_OR_HEADER.findall(value)]
    for user, password, token in _URL_LOGIN.findall(value):
        named += [("password", password), ("password", unquote(password)), ("key", token)]
        named += [("key", user)] if len(user) >= 20 else []  # as in TOKEN:x-oauth-basic
    return frozenset(text for key, text in named if _is_credential(key, text))


def _is_credential(name: str, value: str) -> bool:
    name = re.sub("(?<=[a-z])(?=[A-Z])|-", "_", name).upper()
    if _ORDINARY_NAME.search(name) or _ORDINARY_VALUE.fullmatch(value):
        return False
    is_words = all(map(_WORD.fullmatch, _BETWEEN_WORDS.split(value)))
    return bool(_CREDENTIAL_NAME.search(name) or (_DOUBTFUL_NAME.search(name) and not is_words))


def remember(secrets: Iterable[str]) -> None:
    """Have these values masked from now on, in all that this process writes."""
    _remembered.update(set(secrets))


def spare(ids: Iterable[str]) -> None:
    """Never mask a part of these item ids. Results are read from masked output, and are matched by them."""
    _spared.add(os.fsencode("\n".join(ids)))
    _is_spared.cache_clear()


@lru_cache(4096)
def _is_spared(text: bytes) -> bool:
    return any(text in ids for ids in list(_spared))


def texts_to_mask(secrets: Iterable[str]) -> list[str]:
    """Return the forms in which these values may be printed, longest first."""
    masked = (each for each in secrets if can_be_masked(each) and not _is_spared(os.fsencode(each)))
    texts = {text for secret in masked for text in _printed_forms(secret)}
    return sorted(filter(can_be_masked, texts), key=lambda text: (-len(text), text))


@cache
def _printed_forms(value: str) -> frozenset[str]:
    data = os.fsencode(value)
    in_urls = {quote(data), quote(data, safe=""), quote_plus(data)}
    in_urls |= {re.sub("%..", lambda match: match[0].lower(), text) for text in in_urls}
    in_python = {repr(value)[1:-1], repr(f'"{value}')[2:-1], repr(data)[2:-1]}
    in_shells = {value.replace("'", quoted) for quoted in ("'\\''", "'\"'\"'")}
    in_shells |= {re.sub(special, r"\\\g<0>", value) for special in (r'["$`\\]', r"[^\w@%+=:./~#-]")}
    in_markup = {html.escape(value), html.escape(value, quote=False)}
    parts = {part for part in _BETWEEN_PARTS.split(value) if len(part) >= _SHORTEST_PART}
    plain = {value, *map(str.strip, value.splitlines()), *parts}
    texts = {*plain, *in_urls, *in_python, *in_shells, *in_markup, *_in_json(value)}
    return frozenset(texts.union(*map(_in_json, texts)))


def _in_json(text: str) -> set[str]:
    """Return the text as writers of JSON escape it. Some also escape `/`, and Go's escapes `<`, `>` and `&`."""
    usual = {json.dumps(text, ensure_ascii=plain)[1:-1] for plain in (True, False)}
    from_go = {re.sub("[<>&]", lambda match: f"\\u{ord(match[0]):04x}", each) for each in usual}
    return {*usual, *from_go, *(each.replace("/", "\\/") for each in usual)}


class Masker:
    """Masks the secrets that were known when it was made."""

    def __init__(self) -> None:
        self._texts = [
            os.fsencode(text) for text in texts_to_mask(secrets_in(dict(os.environ)) | _remembered)
        ]
        # How far back from a piece of a stream a secret that ends in it may start.
        self.reach = max([4096, *map(len, self._texts)])

    def mask(self, data: bytes, *, keep_length: bool = False) -> bytes:
        pieces, done = [], 0
        for start, end in _joined(self._find(data)):
            pieces += [data[done:start], b"*" * (end - start) if keep_length else MASK.encode()]
            done = end
        return b"".join([*pieces, data[done:]])

    def mask_text(self, text: str) -> str:
        return self.mask(text.encode(errors="surrogatepass")).decode(errors="surrogatepass")

    def find_in_file(self, stream: IO[bytes]) -> Iterator[_Span]:
        """Yield the start and end of each secret. Each window is read with enough around it to hold a whole one."""
        for window in range(0, stream.seek(0, os.SEEK_END), WINDOW_BYTES):
            offset = stream.seek(max(0, window - self.reach))
            for start, end in self._find(stream.read(WINDOW_BYTES + 2 * self.reach)):
                if window <= offset + start < window + WINDOW_BYTES:
                    yield offset + start, offset + end

    def _find(self, data: bytes) -> Iterator[_Span]:
        for login in _PRINTED_LOGIN.finditer(data):
            if not _is_spared(login[0].replace(b"\\", b"")):
                yield login.end(1), login.end()
        for text in self._texts:
            end = 0
            while (start := data.find(text, end)) >= 0:
                yield start, (end := start + len(text))


def _joined(found: Iterable[_Span]) -> list[_Span]:
    """Return the spans in order, with those that overlap joined."""
    spans: list[_Span] = []
    for start, end in sorted(found):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(spans[-1][1], end)
        else:
            spans.append((start, end))
    return spans


def mask_text(text: str) -> str:
    return Masker().mask_text(text)


def mask_arguments(error: BaseException) -> None:
    error.args = tuple(mask_text(each) if isinstance(each, str) else each for each in error.args)


@contextmanager
def masking_errors() -> Iterator[None]:
    """Mask the message of any error that leaves the block."""
    try:
        yield
    except Exception as error:
        mask_arguments(error)
        raise


def mask_files(files: Iterable[Path]) -> None:
    """Rewrite those of the text files that hold a secret. A binary file is left alone, since that would break it."""
    masker = Masker()
    for file in [file for file in files if not file.is_symlink() and file.is_file() and file.stat().st_size]:
        with file.open("rb") as stream:
            is_text = is_log(file) or b"\0" not in stream.read(SNIFFED_BYTES)
            if is_text and (spans := _joined(masker.find_in_file(stream))):
                with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                    draft.writelines(_masked_pieces(stream, spans))
                shutil.copymode(file, draft.name)
                Path(draft.name).replace(file)


def _masked_pieces(stream: IO[bytes], spans: Iterable[_Span]) -> Iterator[bytes]:
    stream.seek(0)
    for start, end in spans:
        while piece := stream.read(min(WINDOW_BYTES, start - stream.tell())):
            yield piece
        yield MASK.encode()
        stream.seek(end)
    yield from iter(lambda: stream.read(WINDOW_BYTES), b"")


def is_log(file: Path) -> bool:
    return file.name in ("stdout", "stderr")
