package judgedriver;

import java.lang.reflect.Array;
import java.util.Collection;

/** Writes a result by its value, whatever type was declared. */
final class Json {
    private static final int MAX_NESTING = 16;

    private Json() {
    }

    static void append(StringBuilder json, Object value, int nesting) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            appendString(json, value.toString());
        } else if (value instanceof Collection && nesting < MAX_NESTING) {
            append(json, ((Collection<?>) value).toArray(), nesting);
        } else if (value.getClass().isArray() && nesting < MAX_NESTING) {
            appendArray(json, value, nesting);
        } else {
            json.append("{\"\":");
            appendString(json, "<".concat(value.getClass().getName()).concat(">"));
            json.append('}');
        }
    }

    private static void appendArray(StringBuilder json, Object array, int nesting) {
        json.append('[');
        for (int index = 0, length = Array.getLength(array); index < length; index++) {
            if (index > 0) {
                json.append(',');
            }
            if (array instanceof int[]) {
                json.append(((int[]) array)[index]);
            } else {
                append(json, Array.get(array, index), nesting + 1);
            }
        }
        json.append(']');
    }

    private static void appendString(StringBuilder json, String text) {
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
