package judgedriver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a Java or Kotlin {@code solution} once.
 *
 * <p>The arguments are the parameters' types, such as {@code int[],string}, and then the user's
 * classes, likeliest first. There are no lambdas here, since the first one slows start-up.
 */
public final class Driver implements Runnable {
    /** Room for recursion a million calls deep; much more makes a runaway slow to unwind. */
    private static final long STACK_BYTES = 128L << 20;

    private static final int RESERVE_BYTES = 1 << 18;

    /** Let go when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[RESERVE_BYTES];
    private final String[] types;
    private final List<String> classNames;

    private Driver(String[] args) {
        types = args[0].isEmpty() ? new String[0] : args[0].split(",");
        classNames = Arrays.asList(args).subList(1, args.length);
    }

    /** Runs the call on a thread with a large stack. */
    public static void main(String[] args) {
        System.setIn(new Facts());
        new Thread(null, new Driver(args), "main", STACK_BYTES).start();
    }

    @Override
    public void run() {
        int status = 1;
        try {
            judge();
            status = 0;
        } catch (InvocationTargetException error) {
            report(error.getCause());
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error error) {
            report(error);
        } finally {
            System.out.flush();
            // The user's own threads must not keep the process alive.
            Runtime.getRuntime().halt(status);
        }
    }

    private void judge() throws IOException, ReflectiveOperationException {
        Method solution = findSolution();
        if (solution == null) {
            new Json().finish("misdeclared");
            return;
        }
        solution.setAccessible(true);
        Object[] arguments = Arguments.read(solution.getGenericParameterTypes());
        Class<?> owner = Class.forName(solution.getDeclaringClass().getName());
        Object receiver = Modifier.isStatic(solution.getModifiers()) ? null : instantiate(owner);

        long started = System.nanoTime();
        Object answer = solution.invoke(receiver, arguments);
        long elapsed = System.nanoTime() - started;

        Json result = new Json();
        result.append(answer, 0);
        result.finish(Long.toString(elapsed));
    }

    /** The overload that fits the problem best, in the first class that has one. */
    private Method findSolution() throws ClassNotFoundException {
        for (String name : classNames) {
            Method best = null;
            int bestFit = Arguments.NO_FIT;
            for (Method method : Class.forName(name, false, getClass().getClassLoader())
                    .getDeclaredMethods()) {
                boolean isCandidate = method.getName().equals("solution")
                        && method.getReturnType() != void.class && !method.isBridge();
                int fit = isCandidate
                        ? Arguments.fit(method.getGenericParameterTypes(), types)
                        : Arguments.NO_FIT;
                if (fit > bestFit) {
                    best = method;
                    bestFit = fit;
                }
            }
            if (best != null) {
                return best;
            }
        }
        return null;
    }

    private static Object instantiate(Class<?> owner) throws ReflectiveOperationException {
        Class<?> outer = owner.getDeclaringClass();
        boolean isInner = outer != null && !Modifier.isStatic(owner.getModifiers());
        Constructor<?> constructor =
                isInner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }

    /** Notes the error's cause, and prints it without the driver's frames. */
    private void report(Throwable error) {
        reserve = null;
        final int maxCauses = 8;
        Throwable link = error;
        for (int count = 0; link != null && count < maxCauses; count++, link = link.getCause()) {
            Facts.noteCause(link);
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(link.getStackTrace()));
            while (!frames.isEmpty() && isPlumbing(frames.get(frames.size() - 1))) {
                frames.remove(frames.size() - 1);
            }
            link.setStackTrace(frames.toArray(new StackTraceElement[0]));
        }
        error.printStackTrace();
    }

    private static boolean isPlumbing(StackTraceElement frame) {
        return frame.getClassName().matches("(judgedriver|java\\.lang|jdk|sun)\\..*");
    }
}
