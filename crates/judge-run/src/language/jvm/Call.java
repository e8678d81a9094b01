package judgedriver;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

/** A call of {@code solution}, with all that comes before it done. */
final class Call {
    private final Method solution;
    private final Object[] arguments;
    private final Object receiver;

    private Call(Method solution) throws IOException, ReflectiveOperationException {
        this.solution = solution;
        solution.setAccessible(true);
        arguments = Arguments.read(solution.getGenericParameterTypes());
        Class<?> owner = solution.getDeclaringClass();
        Class.forName(owner.getName(), true, owner.getClassLoader());
        receiver = Modifier.isStatic(solution.getModifiers()) ? null : instantiate(owner);
    }

    /** Null if no {@code solution} takes these types. */
    static Call prepare(ClassLoader loader, List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        Method solution = findSolution(loader, classNames, types);
        return solution == null ? null : new Call(solution);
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
}
