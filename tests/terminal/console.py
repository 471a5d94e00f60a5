"""A program in a real pty, with pyte standing in for the terminal. POSIX only."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

JOTTO = [sys.executable, "-m", "jotto_tui"]
KITTY_KEYBOARD = re.compile(rb"\x1b\[[<>]\d*u")  # pyte would print these as text.


class Console:
    def __init__(self, command, size=(80, 24), env=(), controlling=True, **streams):
        """Without `controlling`, closing the terminal sends the program no SIGHUP."""
        self.screen = pyte.Screen(*size)
        self._parser = pyte.ByteStream(self.screen)
        self.output = bytearray()  # Adding to bytes would copy them all, and spoil a measurement.
        self.master, self.tty = os.openpty()
        self.resize(*size)
        environment = {
            **os.environ,
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
        }
        for name in ("COLUMNS", "LINES", "DISPLAY", "WAYLAND_DISPLAY"):  # And so no real clipboard.
            environment.pop(name, None)
        environment.update(env)

        def prepare():
            # A test run in a shell's background, or under nohup, would pass on ignored signals.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            if controlling:
                fcntl.ioctl(0, termios.TIOCSCTTY, 0)

        self.process = subprocess.Popen(
            command,
            env=environment,
            start_new_session=True,
            preexec_fn=prepare,
            **{"stdin": self.tty, "stdout": self.tty, "stderr": self.tty, **streams},
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for descriptor in (self.master, self.tty) if self.master is not None else ():
            os.close(descriptor)
        self.master = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def receive(self, timeout):
        """The next output, not yet drawn: drawing is slow enough to spoil a measurement."""
        ready, _, _ = select.select([self.master], [], [], timeout)
        data = os.read(self.master, 65536) if ready else b""
        self.output += data
        return data

    def draw(self, data):
        self._parser.feed(KITTY_KEYBOARD.sub(b"", data))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def expect(self, pattern, timeout=30):
        deadline = time.monotonic() + timeout
        while not re.search(pattern, self.text):
            assert time.monotonic() < deadline, f"{pattern!r} never appeared:\n{self.text}"
            self.draw(self.receive(0.05))

    def settle(self, quiet=0.3):
        while data := self.receive(quiet):
            self.draw(data)

    def finish(self, timeout=30):
        """The exit status, once the program has ended."""
        deadline = time.monotonic() + timeout
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"The program did not end:\n{self.text}"
            self.draw(self.receive(0.02))
        self.settle(0)
        return self.process.returncode

    @property
    def restored(self):
        cooked = termios.tcgetattr(self.tty)[3] & termios.ECHO
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        return bool(cooked and left)
