"""Prints the gonb kernel's completions for the start of a name, at the first try."""

from jupyter_client.manager import run_kernel

code = 'import "strings"\n%%\n_ = "🍅 토마토" + strings.ToUp'
with run_kernel(kernel_name="gonb") as client:
    print(client.complete(code, reply=True, timeout=120)["content"]["matches"])
