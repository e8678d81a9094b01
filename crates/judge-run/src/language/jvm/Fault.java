package judgedriver;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Says where in the user's file an exception arose, and of what kind it is. */
final class Fault {
    private static final String NULL_FROM =
            "NullPointerException: .* because the return value of \"java\\.util\\.";

    /** The first pattern to match the start of the exception's name and words decides. */
    private static final String[][] CAUSES = {
        {"StackOverflowError", "deep-recursion"},
        {"OutOfMemoryError", "out-of-memory"},
        {"(Array|String)?IndexOutOfBoundsException", "out-of-bounds"},
        {NULL_FROM + "\\w*Map\\.(get|remove)\\(", "missing-key"},
        {NULL_FROM + "\\w*(Queue|Deque|List)\\.(poll|peek)", "empty"},
        {"(Kotlin)?NullPointerException|UninitializedPropertyAccessException", "null-value"},
        {"NoSuchElementException: Key .* is missing in the map", "missing-key"},
        {"NoSuchElementException: key not found: ", "missing-key"},
        {"NoSuchElementException: None\\.get", "null-value"},
        {"NoSuchElementException: .*(matching the predicate|No line found)", "other"},
        {"NoSuchElementException|EmptyStackException", "empty"},
        {"UnsupportedOperationException: Empty \\w+ can't be reduced", "empty"},
        {"UnsupportedOperationException: (empty\\.\\w+|\\w+ of empty \\w+)$", "empty"},
        {"ArithmeticException: .*by zero", "division-by-zero"},
        {"ArithmeticException: (integer|long) overflow", "overflow"},
        {"NumberFormatException: For input string: \"-?\\d{10,}\"$", "overflow"},
        {"NumberFormatException", "not-a-number"},
        {"NegativeArraySizeException", "negative-size"},
        {"IllegalArgumentException: Illegal (initial c|C)apacity: -", "negative-size"},
        {"ConcurrentModificationException", "changed-while-iterating"},
        {"ClassCastException|ArrayStoreException", "wrong-type"},
    };

    /** Enough to see several turns of a recursion. */
    private static final int RECURSION_FRAMES = 200;

    private Fault() {
    }

    static void note(Throwable error, List<String> classNames) {
        String name = error.getClass().getName();
        String message = name.substring(name.lastIndexOf('.') + 1);
        if (error.getMessage() != null) {
            message += ": " + error.getMessage().replaceAll("\\R", " ");
        }
        String cause = classNames.contains(name) || isFromScanner(error) ? "other" : cause(message);
        List<Integer> lines = SourceLines.of(error.getStackTrace(), classNames);
        int line = lines.isEmpty() ? 0 : lines.get(0);
        note(cause, cause.equals("deep-recursion") ? recursiveLine(lines) : line, message);
    }

    static void note(String cause, int line, String message) {
        Facts.note("fault " + cause + " " + line + " " + message);
    }

    private static String cause(String message) {
        for (String[] row : CAUSES) {
            if (Pattern.compile(row[0]).matcher(message).lookingAt()) {
                return row[1];
            }
        }
        return "other";
    }

    /** What has run out then is standard input, and no container. */
    private static boolean isFromScanner(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return frames.length > 0 && frames[0].getClassName().equals("java.util.Scanner");
    }

    /** The commonest line. Of those that take turns, the last: a callback follows its caller. */
    private static int recursiveLine(List<Integer> lines) {
        List<Integer> inner = lines.subList(0, Math.min(lines.size(), RECURSION_FRAMES));
        int least = 2;
        for (Integer line : inner) {
            least = Math.max(least, Collections.frequency(inner, line) - 2);
        }
        int last = 0;
        for (Integer line : inner) {
            if (Collections.frequency(inner, line) >= least) {
                last = Math.max(last, line);
            }
        }
        return last;
    }
}
