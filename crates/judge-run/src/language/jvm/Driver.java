package judgedriver;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a Java, Kotlin or Scala {@code solution} once, or the {@code main} of a whole program.
 *
 * <p>The arguments are the profile, the parameters' types, such as {@code int[],string}, and then
 * the user's classes, likeliest first. There are no lambdas here, since the first slows start-up.
 */
public final class Driver implements Runnable {
    static final boolean IS_PROGRAM = System.getenv("JUDGE_PROGRAM") != null;

    /** Room for recursion a million calls deep; much more makes a runaway slow to unwind. */
    private static final long STACK_BYTES = 128L << 20;

    private static final int RESERVE_BYTES = 1 << 18;

    /** Let go when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[RESERVE_BYTES];
    private final String profile;
    private final String[] types;
    private final List<String> classNames;

    private Driver(String[] args) {
        profile = args[0];
        types = args[1].isEmpty() ? new String[0] : args[1].split(",");
        classNames = Arrays.asList(args).subList(2, args.length);
    }

    /** Runs the call on a thread with a large stack, or with the JVM's default. */
    public static void main(String[] args) {
        if (!IS_PROGRAM) {
            System.setIn(new Facts());
        }
        Driver driver = new Driver(args);
        long stackBytes = driver.profile.equals("site-stack") ? 0 : STACK_BYTES;
        new Thread(null, driver, "main", stackBytes).start();
    }

    @Override
    public void run() {
        int status = 1;
        try {
            switch (profile) {
                case "timed":
                    Timing.call(classNames, types);
                    break;
                case "sampled":
                    Sampler.call(classNames, types);
                    break;
                case "checked-arithmetic":
                    CheckedArithmetic.call(classNames, types);
                    break;
                default:
                    callAsJudged();
            }
            status = 0;
        } catch (InvocationTargetException error) {
            report(error.getCause());
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error error) {
            report(error);
        } finally {
            System.out.flush();
            // The user's own threads must not keep the process alive, unless it is theirs.
            if (!IS_PROGRAM || status != 0) {
                Runtime.getRuntime().halt(status);
            }
        }
    }

    private void callAsJudged() throws IOException, ReflectiveOperationException {
        Call call = Call.prepare(getClass().getClassLoader(), classNames, types);
        if (call == null) {
            new Json().finish("misdeclared");
            return;
        }
        long started = System.nanoTime();
        Object answer = call.make();
        finish(answer, System.nanoTime() - started);
    }

    static void finish(Object answer, long nanoseconds) throws IOException {
        Json result = new Json();
        result.append(answer, 0);
        result.finish(Long.toString(nanoseconds));
    }

    /** Notes the error's cause, and prints it without the driver's frames. */
    private void report(Throwable error) {
        reserve = null;
        final int maxCauses = 8;
        Throwable link = error;
        Throwable root = error;
        for (int count = 0; link != null && count < maxCauses; count++, link = link.getCause()) {
            root = link;
            Facts.noteCause(link);
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(link.getStackTrace()));
            while (!frames.isEmpty() && isPlumbing(frames.get(frames.size() - 1))) {
                frames.remove(frames.size() - 1);
            }
            link.setStackTrace(frames.toArray(new StackTraceElement[0]));
        }
        error.printStackTrace();
        Fault.note(root, classNames);
    }

    private static boolean isPlumbing(StackTraceElement frame) {
        return frame.getClassName().matches("(judgedriver|java\\.lang|jdk|sun)\\..*");
    }
}
