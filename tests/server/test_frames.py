from types import SimpleNamespace

from websockets.frames import Frame, Opcode

from parlour.server.socket import Socket


def test_messages_of_every_length_are_framed_as_another_library_frames_them():
    written, messages = [], [b"x" * length for length in (0, 125, 126, 65535, 65536)]
    transport = SimpleNamespace(is_closing=lambda: False, write=written.append, get_write_buffer_size=lambda: 0)
    Socket(SimpleNamespace(closed=False), transport).send(*messages)
    assert written == [b"".join(Frame(Opcode.TEXT, message).serialize(mask=False) for message in messages)]
