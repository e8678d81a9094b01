package judgedriver;

import java.util.ArrayList;
import java.util.List;
import java.util.Vector;

/** What the user's classes tell the sampler, once {@link LineMarks} has edited them. */
public final class Probe {
    /** A class file can number no more. */
    static final int LINES = 1 << 16;

    /** The lengths from which a habit outweighs the rest of a line. */
    private static final int LONG_TO_SEARCH = 32;
    private static final int LONG_TO_COPY = 2000;

    private static final boolean[] IS_NOTED = new boolean[LINES];
    private static final String[] LAST_BUILT = new String[LINES];

    /** The line that runs, or 0 from when a method returns until its caller is known. */
    private static char line;

    private Probe() {
    }

    public static void mark(char number) {
        line = number;
    }

    static int line() {
        return line;
    }

    public static void searching(Object items) {
        if (!IS_NOTED[line] && length(items) >= LONG_TO_SEARCH) {
            note("list-search");
        }
    }

    public static void changingAt(Object items, int index) {
        boolean moves = index == 0 && (items instanceof ArrayList || items instanceof Vector);
        if (moves && !IS_NOTED[line] && length(items) >= LONG_TO_COPY) {
            note("front-of-list");
        }
    }

    public static void built(String text) {
        LAST_BUILT[line] = text;
    }

    /** A line that copies the very string that it built last is growing it. */
    public static void appending(Object text) {
        String last = LAST_BUILT[line];
        if (text == last && last != null && !IS_NOTED[line] && last.length() >= LONG_TO_COPY) {
            note("string-append");
        }
    }

    /** Of a list or an array. The user's own lists may search in any way. */
    private static int length(Object items) {
        if (items instanceof List) {
            return items.getClass().getClassLoader() == null ? ((List<?>) items).size() : 0;
        } else if (items instanceof int[]) {
            return ((int[]) items).length;
        }
        return items instanceof Object[] ? ((Object[]) items).length : 0;
    }

    private static void note(String habit) {
        IS_NOTED[line] = true;
        Facts.note("habit " + habit + " " + line());
    }
}
