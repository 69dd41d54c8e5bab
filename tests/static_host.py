"""A plain file server on loopback, with no rewrites and no compression, which counts what it sends."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class StaticHost:
    """It can be stopped, and started again on the same port."""

    def __init__(self, folder, caching="no-store"):
        """By default the browser's own cache can't stand in for the site's."""
        self.folder, self.caching, self.port = folder, caching, 0
        self.sent = []
        """The path and size of each piece of a file."""
        self.lacking = lambda path: False
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        return self.send_error(503) if self.host.lacking(self.path) else super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", self.host.caching)
        super().end_headers()

    def copyfile(self, source, output):
        while piece := source.read(65536):
            output.write(piece)
            self.host.sent.append((self.path, len(piece)))

    def log_message(self, *_):
        pass
