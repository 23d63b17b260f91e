"""Compress a checkpoint's bookkeeping, which is most of its bytes and which no query reads.

Values stay as they are, so that people's words can be found in the database.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

import orjson

_DICTIONARY = (
    b'"unanswered":"needs_person":"extra":"exits":"found":"talk":"branch:to:confirm":'
    b'"search_policy":{"branch:to:search_policy":"specialist":{"branch:to:specialist":'
    b'"coordinator":{"branch:to:coordinator":"report":{"branch:to:report":"pay":{"branch:to:pay":'
    b'"revalidate":{"branch:to:revalidate":"await_approval":{"branch:to:await_approval":'
    b'"assess":{"branch:to:assess":"load_order":{"branch:to:load_order":"__interrupt__":{'
    b'"pending_action":"order_private":"order":"why":"draft":"messages":"task":"customer_id":'
    b'{"v":4,"ts":"+00:00","channel_versions":{"__start__":"0000002."},"updated_channels":['
    b'"versions_seen":{"__input__":{},"__start__":{"__start__":"0000001.'
)
"""Text that recurs in every checkpoint. It is part of the stored format, so it never changes."""

# A small window and hash table, since zlib clears them for each call. Negative means no header.
_WINDOW_BITS = -12
_MEMORY_LEVEL = 4
_LEVEL = 3


def pack(bookkeeping: Mapping[str, Any]) -> str:
    """The JSON, compressed, as base64."""
    packer = zlib.compressobj(_LEVEL, wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_DICTIONARY)
    return b64encode(packer.compress(orjson.dumps(bookkeeping)) + packer.flush()).decode()


def unpack(packed: str) -> Any:
    return orjson.loads(zlib.decompressobj(_WINDOW_BITS, _DICTIONARY).decompress(b64decode(packed)))
