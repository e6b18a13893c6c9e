"""Prints the gonb kernel's completions for the start of a name."""

import time

from jupyter_client.manager import run_kernel

code = 'import "strings"\n%%\nstrings.ToUp'
with run_kernel(kernel_name="gonb") as client:
    # gopls starts in the background.
    deadline, matches = time.monotonic() + 120, []
    while not matches and time.monotonic() < deadline:
        time.sleep(0.2)
        matches = client.complete(code, reply=True, timeout=120)["content"]["matches"]
    print(matches)
