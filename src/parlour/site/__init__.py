"""What stands in for the server on the static site. It runs in Pyodide, in the worker of `web/src/site/`."""
