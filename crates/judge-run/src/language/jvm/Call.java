package judgedriver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/** A call of {@code solution} or {@code main}, with all that comes before it done. */
final class Call {
    private final Method solution;
    private final Object[] arguments;
    private final Object receiver;

    private Call(Method solution, String[] types)
            throws IOException, ReflectiveOperationException {
        this.solution = solution;
        solution.setAccessible(true);
        if (Driver.IS_PROGRAM) {
            arguments = Arrays.copyOf(new Object[] {new String[0]}, solution.getParameterCount());
        } else {
            arguments = Arguments.read(solution.getGenericParameterTypes(), types);
        }
        Class<?> owner = solution.getDeclaringClass();
        Class.forName(owner.getName(), true, owner.getClassLoader());
        receiver = Modifier.isStatic(solution.getModifiers()) ? null : instantiate(owner);
    }

    /** Null if nothing is fit to be called. */
    static Call prepare(ClassLoader loader, List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        Method solution = findSolution(loader, classNames, types);
        return solution == null ? null : new Call(solution, types);
    }

    Object make() throws ReflectiveOperationException {
        return solution.invoke(receiver, arguments);
    }

    /** The overload that fits the problem best, in the first class that has one. */
    private static Method findSolution(ClassLoader loader, List<String> classNames, String[] types)
            throws ClassNotFoundException {
        for (String name : classNames) {
            Method best = null;
            int bestFit = Arguments.NO_FIT;
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                int fit = Driver.IS_PROGRAM ? fitAsMain(method) : fitAsSolution(method, types);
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

    private static int fitAsSolution(Method method, String[] types) {
        boolean isCandidate = method.getName().equals("solution")
                && method.getReturnType() != void.class && !method.isBridge();
        return isCandidate
                ? Arguments.fit(method.getGenericParameterTypes(), types)
                : Arguments.NO_FIT;
    }

    /** One that takes arguments goes before one that does not. */
    private static int fitAsMain(Method method) {
        Class<?>[] params = method.getParameterTypes();
        boolean isCandidate = method.getName().equals("main")
                && (params.length == 0 || params.length == 1 && params[0] == String[].class);
        return isCandidate ? params.length : Arguments.NO_FIT;
    }

    private static Object instantiate(Class<?> owner) throws ReflectiveOperationException {
        if (owner.getName().endsWith("$")) {
            // The one instance of a Scala object. Its library takes long to load, and is not timed.
            Class.forName("scala.Predef$");
            return owner.getField("MODULE$").get(null);
        }
        Class<?> outer = owner.getDeclaringClass();
        boolean isInner = outer != null && !Modifier.isStatic(owner.getModifiers());
        Constructor<?> constructor =
                isInner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }
}
