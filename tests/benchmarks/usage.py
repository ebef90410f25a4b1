"""What a process uses, from Linux's /proc."""
import os
import re
import time
from pathlib import Path

from tests.support.processes import wait_until


def cpu_seconds(process):
    pid = process.popen.pid
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process):
    """Resident. Nothing, once the process has ended."""
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.popen.pid}/status").read_text())
    return int(peak[1]) * 1024 / 1e6 if peak else 0


def share_of_a_core(process, seconds):
    before, began = cpu_seconds(process), time.monotonic()
    time.sleep(seconds)
    return (cpu_seconds(process) - before) / (time.monotonic() - began)


def wait_until_idle(process):
    wait_until(lambda: share_of_a_core(process, 0.5) < 0.05, seconds=300)


def run_watched(site, *arguments):
    """The seconds and peak megabytes of a `daybook` command that must succeed."""
    began, peak = time.monotonic(), 0
    process = site.launch([*site.daybook, *arguments])
    while process.is_running:
        peak = max(peak, peak_megabytes(process))
        time.sleep(0.02)
    assert process.popen.returncode == 0, process.log
    return time.monotonic() - began, peak
