package judgedriver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the line numbers of a class into lines of the user's file.
 *
 * <p>Kotlin numbers inlined code past the file's end, and explains that in a source map (JSR 45).
 * Its first stratum tells where the code was written, and its second where it was called.
 */
final class SourceLines {
    private static final String USERS_FILE = "judge_submission.";
    private static final Map<String, SourceLines> BY_CLASS = new HashMap<>();

    /** Null if the numbers are the file's own. */
    private final Map<Integer, Integer> mapped;

    SourceLines(ClassFile file) {
        String sourceMap = file.sourceMap();
        if (sourceMap == null) {
            mapped = file.sourceFile().startsWith(USERS_FILE) ? null : Map.of();
            return;
        }
        mapped = new HashMap<>();
        for (String stratum : sourceMap.split("\n\\*S ")) {
            read(stratum);
        }
    }

    /** The user's lines on a stack, the innermost first. */
    static synchronized List<Integer> of(StackTraceElement[] frames, List<String> classNames) {
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (classNames.contains(frame.getClassName())) {
                int line = ofClass(frame.getClassName()).line(frame.getLineNumber());
                if (line > 0) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    /** Not positive if the number stands for none of the user's lines. */
    int line(int number) {
        return mapped == null ? number : mapped.getOrDefault(number, 0);
    }

    private static SourceLines ofClass(String name) {
        if (!BY_CLASS.containsKey(name)) {
            try {
                BY_CLASS.put(name, new SourceLines(new ClassFile(ClassFile.bytesOf(name))));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
        return BY_CLASS.get(name);
    }

    private void read(String stratum) {
        Matcher file = Pattern.compile("(?m)^\\+ (\\d+) " + USERS_FILE).matcher(stratum);
        while (file.find()) {
            // LINE#FILE,LINES:NUMBER,NUMBERS_PER_LINE
            String form = "(?m)^(\\d+)#" + file.group(1) + "(?:,(\\d+))?:(\\d+)(?:,(\\d+))?$";
            for (Matcher range = Pattern.compile(form).matcher(stratum); range.find();) {
                int perLine = number(range, 4);
                for (int step = 0; step < number(range, 2) * perLine; step++) {
                    mapped.putIfAbsent(number(range, 3) + step, number(range, 1) + step / perLine);
                }
            }
        }
    }

    private static int number(Matcher range, int group) {
        return range.group(group) == null ? 1 : Integer.parseInt(range.group(group));
    }
}
