"""Times a Python `solution`, or samples it for so many milliseconds.

Usage: judge_profile.py (timed | MILLISECONDS) SOURCE.
"""

from __future__ import annotations

import os
import sys
import time
import types

import driver

# Every sample spells the file's name for every frame, so it is short. samples.rs knows it.
SAMPLED_FILE = "<>"
SAMPLE_SECONDS = 0.002


def sample(seconds: float, text: str) -> types.CodeType:
    """Starts sampling, and gives the code to run.

    A handler written in Python waits for a call or a loop's end, and would blame that line.
    `faulthandler` writes the stack at once.
    """
    import faulthandler
    import signal

    import judge_habits

    watch = judge_habits.Watch()
    code = watch.compile(text, SAMPLED_FILE)
    deadline = time.process_time() + seconds

    def on_tick(*_: object) -> None:
        watch.look_again()
        if time.process_time() > deadline:
            os._exit(0)

    signal.signal(signal.SIGPROF, on_tick)
    facts = os.open(driver.FACTS_PATH, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    faulthandler.register(signal.SIGPROF, facts, all_threads=False, chain=True)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
    # This signal ends the process even if no handler gets a turn, as within one long library call.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    return code


def main() -> None:
    path, mode = sys.argv.pop(), sys.argv.pop()
    # The driver's own ticks stay off: they would coarsen the clock.
    if mode == "timed":
        driver.call(path, time.process_time_ns, driver.compile_as_written)
    driver.call(path, time.process_time_ns, lambda text, _: sample(int(mode) / 1000, text))


main()
