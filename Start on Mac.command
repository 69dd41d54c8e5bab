#!/bin/sh
# A double click on this file starts Parlour.
cd "$(dirname "$0")" || exit 1

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and even asking it offers to install Xcode's tools.
    [ "$python" = /usr/bin/python3 ] && [ -d /System/Library ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" run.py "$@"
    fi
done

echo "Parlour needs Python 3.11 or newer, which is free."
echo "Get it from https://www.python.org/downloads/ and then double-click this file again."
exit 1
