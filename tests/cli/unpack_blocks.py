"""Writes the decompressed bytes of each block of a recording, as docs/recordings.md lays it out."""
import ctypes
import sys

zstd = ctypes.CDLL("libzstd.so.1")
zstd.ZSTD_decompress.restype = ctypes.c_ssize_t
room = ctypes.create_string_buffer(8 << 20)
data = open(sys.argv[1], "rb").read()
at = 12
while at < len(data):
    assert data[at : at + 4] == b"\xf1FTB"
    size = int.from_bytes(data[at + 4 : at + 8], "little")
    frames = data[at + 8 : at + 8 + size]
    got = zstd.ZSTD_decompress(room, ctypes.c_size_t(len(room)), frames, ctypes.c_size_t(size))
    assert got > 0
    sys.stdout.buffer.write(room.raw[:got])
    at += 8 + size
