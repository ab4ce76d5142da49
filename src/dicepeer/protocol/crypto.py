"""The primitives, all from `cryptography`, each use under a label of its own."""

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256, Hash
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from dicepeer.protocol.codec import pack

SIZE = 32
"""Of every key, seed, share, salt and hash."""

TAG_SIZE = 16
WHISPER_SIZE = 128
BOX_SIZE = WHISPER_SIZE + TAG_SIZE
_ONLY_NONCE = bytes(12)


def _labelled(label: str, *parts: object) -> bytes:
    return pack((f"dicepeer/{label}", *parts))


def digest(label: str, *parts: object) -> bytes:
    hasher = Hash(SHA256())
    hasher.update(_labelled(label, *parts))
    return hasher.finalize()


def derive(secret: bytes, label: str, *parts: object) -> bytes:
    return HKDF(SHA256(), SIZE, salt=None, info=_labelled(label, *parts)).derive(secret)


def stretch(secret: bytes, label: str) -> bytes:
    """Derives a key, slowly, from a secret that is too short to be one."""
    return Scrypt(_labelled(label), SIZE, n=2**14, r=8, p=1).derive(secret)


class Identity:
    """An app's long-lived Ed25519 key. It signs messages, and is the app's network address."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self._signer = Ed25519PrivateKey.from_private_bytes(secret)
        self.key = self._signer.public_key().public_bytes_raw()

    def sign(self, label: str, *parts: object) -> bytes:
        return self._signer.sign(_labelled(label, *parts))


def is_signed(key: bytes, signature: bytes, label: str, *parts: object) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, _labelled(label, *parts))
    except (InvalidSignature, ValueError):
        return False
    return True


def exchange_key(secret: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw()


def agree(secret: bytes, their_key: bytes) -> bytes:
    ours = X25519PrivateKey.from_private_bytes(secret)
    return ours.exchange(X25519PublicKey.from_public_bytes(their_key))


def is_exchange_key(key: bytes) -> bool:
    """Says whether a secret can be agreed with this key.

    A key of low order gives zero with any secret, which `cryptography` refuses.
    """
    try:
        agree(bytes(SIZE), key)
    except ValueError:
        return False
    return True


def encrypt(key: bytes, content: bytes) -> bytes:
    """Encrypts with a fixed nonce, so a key must never encrypt two different contents."""
    return ChaCha20Poly1305(key).encrypt(_ONLY_NONCE, content, None)


def decrypt(key: bytes, box: bytes) -> bytes | None:
    try:
        return ChaCha20Poly1305(key).decrypt(_ONLY_NONCE, box, None)
    except InvalidTag:
        return None


def lock(key: bytes, content: bytes) -> bytes:
    """Encrypts at a fixed length, so that not even the length of a whisper is overheard."""
    if len(content) >= WHISPER_SIZE:
        raise ValueError(f"a whisper holds at most {WHISPER_SIZE - 1} bytes")
    return encrypt(key, (bytes([len(content)]) + content).ljust(WHISPER_SIZE, b"\0"))


def unlock(key: bytes, box: bytes) -> bytes | None:
    if not (padded := decrypt(key, box)):
        return None
    content = padded[1 : 1 + padded[0]]
    return content if padded[0] < WHISPER_SIZE and lock(key, content) == box else None
