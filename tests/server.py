"""A web server on the loopback address, for the length of a test."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(answer):
    """Yields the address. `answer()` gives each request's status, body and, if any, headers.

    Or it gives an iterator over the bytes of the whole answer, which need not keep to HTTP.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answered = answer()
            if not isinstance(answered, tuple):
                self.wfile.writelines(answered)
                return
            status, body, *headers = answered
            self.send_response(status)
            for header in {"Content-Length": str(len(body)), **dict(*headers)}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a client that hangs up is part of some tests
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/deeds.html"
        finally:
            server.shutdown()
