package judgedriver;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Processor time, in nanoseconds. On Windows that moves in steps of 16 ms, so real time serves. */
final class Clocks {
    private static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private Clocks() {
    }

    static long ofThread() {
        return IS_WINDOWS ? System.nanoTime() : THREADS.getCurrentThreadCpuTime();
    }

    /** It includes the compiler and the collector, and moves in steps of about 10 ms. */
    static long ofProcess() {
        return IS_WINDOWS ? System.nanoTime() : SYSTEM.getProcessCpuTime();
    }

    static long threadsStarted() {
        return THREADS.getTotalStartedThreadCount();
    }
}
