package judgedriver;

import java.util.List;
import java.util.stream.IntStream;

/** Arithmetic that ends the process at an overflow, since the user could catch an exception. */
public final class Exact {
    private static List<String> classNames;

    private Exact() {
    }

    static void watch(List<String> usersClasses) {
        classNames = usersClasses;
    }

    public static int add(int left, int right) {
        return fit((long) left + right, left, " + ", right);
    }

    public static int subtract(int left, int right) {
        return fit((long) left - right, left, " - ", right);
    }

    public static int multiply(int left, int right) {
        return fit((long) left * right, left, " * ", right);
    }

    public static int negate(int value) {
        return subtract(0, value);
    }

    public static long add(long left, long right) {
        try {
            return Math.addExact(left, right);
        } catch (ArithmeticException overflow) {
            return stop("long", left + " + " + right);
        }
    }

    public static long subtract(long left, long right) {
        try {
            return Math.subtractExact(left, right);
        } catch (ArithmeticException overflow) {
            return stop("long", left + " - " + right);
        }
    }

    public static long multiply(long left, long right) {
        try {
            return Math.multiplyExact(left, right);
        } catch (ArithmeticException overflow) {
            return stop("long", left + " * " + right);
        }
    }

    public static long negate(long value) {
        return subtract(0, value);
    }

    public static int toInt(long value) {
        return value == (int) value ? (int) value : stop("int", Long.toString(value));
    }

    /** An infinity is taken to ask for the largest value. */
    public static int toInt(double value) {
        boolean fits = (long) value == (int) value || Double.isInfinite(value);
        return fits ? (int) value : stop("int", Double.toString(value));
    }

    public static long toLong(double value) {
        boolean isTooLarge = Math.abs(value) > Long.MAX_VALUE && !Double.isInfinite(value);
        return isTooLarge ? stop("long", Double.toString(value)) : (long) value;
    }

    public static int sum(IntStream values) {
        return toInt(values.asLongStream().sum());
    }

    public static int sum(int[] values) {
        return sum(IntStream.of(values));
    }

    public static int sum(Iterable<? extends Number> values) {
        long sum = 0;
        for (Number value : values) {
            sum += value.intValue();
        }
        return toInt(sum);
    }

    private static int fit(long exact, int left, String operator, int right) {
        return exact == (int) exact ? (int) exact : stop("int", left + operator + right);
    }

    private static int stop(String type, String expression) {
        List<Integer> lines = SourceLines.of(new Throwable().getStackTrace(), classNames);
        int line = lines.isEmpty() ? 0 : lines.get(0);
        Fault.note("overflow", line, type + " overflow: " + expression);
        Runtime.getRuntime().halt(1);
        return 0;
    }
}
