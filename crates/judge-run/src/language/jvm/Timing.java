package judgedriver;

import java.io.IOException;
import java.util.List;

/** Measures the processor time of a call. */
final class Timing {
    /** Loading and linking the library takes tens of milliseconds, which a longer call dwarfs. */
    private static final long SHORT_NANOSECONDS = 200_000_000;

    private Object answer;
    private long nanoseconds;

    private Timing() {
    }

    /** A short function is called twice, each time on its own classes and arguments. */
    static void call(List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        Timing timing = new Timing();
        timing.measure(classNames, types);
        long first = timing.nanoseconds;
        if (first < SHORT_NANOSECONDS && !Driver.IS_PROGRAM) {
            timing.answer = null;
            timing.measure(classNames, types);
        }
        Driver.finish(timing.answer, Math.min(first, timing.nanoseconds));
    }

    private void measure(List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        Call call =
                Call.prepare(new FreshLoader(classNames, null).withAllLoaded(), classNames, types);
        long threads = Clocks.threadsStarted();
        long process = Clocks.ofProcess();
        long thread = Clocks.ofThread();
        answer = call.make();
        nanoseconds = Clocks.ofThread() - thread;
        // Some solutions do their work on a thread of their own, for its stack.
        if (Clocks.threadsStarted() > threads) {
            nanoseconds = Clocks.ofProcess() - process;
        }
    }
}
