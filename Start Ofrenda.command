#!/bin/sh
# Double-click this on a Mac.
here=$(dirname "$0")
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin"

for name in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and running it would offer to install gigabytes of tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$here/scripts/run" "$@"
    fi
done

echo "Ofrenda needs Python 3.11 or later, which is free. Install it, then open this file again."
echo "Ofrenda necesita Python 3.11 o posterior, que es gratis. Instálalo y abre esto de nuevo."
echo "https://www.python.org/downloads/"
open https://www.python.org/downloads/ 2>/dev/null
exit 1
