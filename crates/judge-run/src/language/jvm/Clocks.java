package judgedriver;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Processor time, in nanoseconds. */
final class Clocks {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean SYSTEM =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

    private Clocks() {
    }

    static long ofThread() {
        return THREADS.getCurrentThreadCpuTime();
    }

    /** It includes the compiler and the collector, and moves in steps of about 10 ms. */
    static long ofProcess() {
        return SYSTEM.getProcessCpuTime();
    }

    static long threadsStarted() {
        return THREADS.getTotalStartedThreadCount();
    }
}
