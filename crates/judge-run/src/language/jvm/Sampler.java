package judgedriver;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Counts the lines that a call is on, and ends the process when its time is up. */
final class Sampler extends Thread {
    private static final long INTERVAL_NANOSECONDS = 1_000_000;

    private final Thread caller = currentThread();
    private final List<String> classNames;
    private final int[] counts = new int[Probe.LINES];
    private final long deadline = Clocks.ofProcess()
            + TimeUnit.MILLISECONDS.toNanos(Long.getLong("judge.samplingMillis"));
    private boolean hasReported;

    private Sampler(List<String> classNames) {
        this.classNames = classNames;
    }

    static void call(List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        ClassLoader loader = new FreshLoader(classNames, new LineMarks()).withAllLoaded();
        Call call = Call.prepare(loader, classNames, types);
        Sampler sampler = new Sampler(classNames);
        sampler.start();
        long started = Clocks.ofThread();
        Object answer;
        try {
            answer = call.make();
        } finally {
            sampler.report();
        }
        Driver.finish(answer, Clocks.ofThread() - started);
    }

    @Override
    public void run() {
        while (Clocks.ofProcess() < deadline) {
            LockSupport.parkNanos(INTERVAL_NANOSECONDS);
            counts[line()]++;
        }
        if (report()) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Library code that has called back into the user's leaves no mark. */
    private int line() {
        int line = Probe.line();
        if (line > 0) {
            return line;
        }
        List<Integer> lines = SourceLines.of(caller.getStackTrace(), classNames);
        return lines.isEmpty() ? 0 : lines.get(0);
    }

    /** False if it has been done before. */
    private synchronized boolean report() {
        if (hasReported) {
            return false;
        }
        hasReported = true;
        StringBuilder notes = new StringBuilder();
        for (int line = 1; line < counts.length; line++) {
            if (counts[line] > 0) {
                notes.append("sample ").append(line).append(' ').append(counts[line]).append('\n');
            }
        }
        Facts.note(notes.toString());
        return true;
    }
}
