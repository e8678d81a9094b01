package judgedriver;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.Collection;

/** Writes a result by its value, whatever type was declared. */
final class Json {
    private static final int MAX_NESTING = 16;
    private static final int BUFFER_LENGTH = 1 << 16;

    private final FileOutputStream file;
    private final StringBuilder json = new StringBuilder();

    Json() throws IOException {
        file = new FileOutputStream("judge-result");
        file.write(' ');
    }

    void finish(String lastLine) throws IOException {
        json.append('\n').append(lastLine).append('\n');
        flush();
        file.close();
    }

    private void flush() throws IOException {
        file.write(json.toString().getBytes(StandardCharsets.UTF_8));
        json.setLength(0);
    }

    void append(Object value, int nesting) throws IOException {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            appendString(value.toString());
        } else if (value instanceof Collection && nesting < MAX_NESTING) {
            append(((Collection<?>) value).toArray(), nesting);
        } else if (value.getClass().isArray() && nesting < MAX_NESTING) {
            appendArray(value, nesting);
        } else if (ScalaSequences.isOne(value) && nesting < MAX_NESTING) {
            append(ScalaSequences.toList(value), nesting);
        } else {
            json.append("{\"\":");
            appendString("<".concat(value.getClass().getName()).concat(">"));
            json.append('}');
        }
    }

    private void appendArray(Object array, int nesting) throws IOException {
        json.append('[');
        for (int index = 0, length = Array.getLength(array); index < length; index++) {
            if (index > 0) {
                json.append(',');
            }
            if (array instanceof int[]) {
                json.append(((int[]) array)[index]);
            } else {
                append(Array.get(array, index), nesting + 1);
            }
            if (json.length() > BUFFER_LENGTH) {
                flush();
            }
        }
        json.append(']');
    }

    private void appendString(String text) {
        json.append('"');
        for (char unit : text.toCharArray()) {
            if (unit < ' ' || unit == '"' || unit == '\\' || Character.isSurrogate(unit)) {
                // The leading 1 keeps the zeros, and is cut off.
                json.append("\\u").append(Integer.toHexString(1 << Character.SIZE | unit), 1, 5);
            } else {
                json.append(unit);
            }
        }
        json.append('"');
    }
}
