"""Times a Python `solution`, or samples it for so many milliseconds.

Usage: judge_profile.py (timed | MILLISECONDS) SOURCE.
"""

from __future__ import annotations

import faulthandler
import os
import sys
import time
import types

import driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# Every sample spells the file's name for every frame, so it is short. samples.rs knows it.
SAMPLED_FILE = "<>"
SAMPLE_SECONDS = 0.002
# On Windows, processor time moves in steps of 16 ms.
CLOCK = time.perf_counter_ns if driver.IS_WINDOWS else time.process_time_ns


def tick_by_signal(on_tick: Callable[..., None], facts: int, seconds: float) -> None:
    import signal

    signal.signal(signal.SIGPROF, on_tick)
    faulthandler.register(signal.SIGPROF, facts, all_threads=False, chain=True)
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
    # This signal ends the process even if no handler gets a turn, as within one long library call.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def tick_by_thread(on_tick: Callable[..., None], facts: int, _seconds: float) -> None:
    import threading

    def keep_ticking() -> None:
        while True:
            time.sleep(driver.TICK_SECONDS)
            on_tick()

    faulthandler.dump_traceback_later(SAMPLE_SECONDS, repeat=True, file=facts)
    threading.Thread(target=keep_ticking, daemon=True).start()


def sample(seconds: float, text: str) -> types.CodeType:
    """Starts sampling, and gives the code to run.

    A handler written in Python waits for a call or a loop's end, and would blame that line.
    `faulthandler` writes the stack at once.
    """
    import judge_habits

    watch = judge_habits.Watch()
    code = watch.compile(text, SAMPLED_FILE)
    deadline = CLOCK() + seconds * 1e9

    def on_tick(*_: object) -> None:
        watch.look_again()
        if CLOCK() > deadline:
            os._exit(0)

    facts = os.open(driver.FACTS_PATH, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    (tick_by_thread if driver.IS_WINDOWS else tick_by_signal)(on_tick, facts, seconds)
    return code


def main() -> None:
    path, mode = sys.argv.pop(), sys.argv.pop()
    # The driver's own ticks stay off: they would coarsen the clock.
    if mode == "timed":
        driver.call(path, CLOCK, driver.compile_as_written)
    driver.call(path, CLOCK, lambda text, _: sample(int(mode) / 1000, text))


driver.on_large_stack(main)
