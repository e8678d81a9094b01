package judgedriver;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads the input as whatever types the user declared. */
final class Arguments {
    static final int NO_FIT = -1;
    private static final int LOOSE_FIT = 0;
    private static final int EXACT_FIT = 1;
    private static final int HEADER_BYTES = 9;

    private final FileInputStream file;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    /** The problem's scalar in the argument that is being read. */
    private String wantedScalar;

    /** The element of a Scala sequence, whose class file does not say which primitive it is. */
    private interface ErasedPrimitive {
    }

    private Arguments(FileInputStream file) {
        this.file = file;
        buffer.limit(0);
    }

    /** How well a method's parameters suit the problem's types; more is better. */
    static int fit(Type[] declared, String[] wanted) {
        int total = declared.length == wanted.length ? 0 : NO_FIT;
        for (int index = 0; index < wanted.length && total != NO_FIT; index++) {
            int fit = fit(declared[index], wanted[index]);
            total = fit == NO_FIT ? NO_FIT : total + fit;
        }
        return total;
    }

    private static int fit(Type declared, String wanted) {
        if (wanted.endsWith("[]")) {
            Type element = elementOf(declared);
            String wantedElement = wanted.substring(0, wanted.length() - "[]".length());
            return element == null ? NO_FIT : fit(element, wantedElement);
        }
        String scalar = scalarOf(declared, wanted);
        if (scalar.equals(wanted)) {
            return EXACT_FIT;
        }
        boolean isWhole = wanted.equals("int") || wanted.equals("long");
        boolean isNumber = scalar.equals("int") || scalar.equals("long") || scalar.equals("double");
        return isWhole && isNumber ? LOOSE_FIT : NO_FIT;
    }

    private static Type elementOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            Type element = generic.getActualTypeArguments()[0];
            Class<?> raw = (Class<?>) generic.getRawType();
            if (!raw.isAssignableFrom(ArrayList.class) && ScalaSequences.kindFor(raw) == null) {
                return null;
            } else if (element == Object.class && !raw.isAssignableFrom(ArrayList.class)) {
                return ErasedPrimitive.class;
            }
            return element instanceof WildcardType
                    ? ((WildcardType) element).getUpperBounds()[0] : element;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static String scalarOf(Type type, String wanted) {
        if (type == ErasedPrimitive.class) {
            return wanted.equals("string") ? "" : wanted;
        } else if (type == int.class || type == Integer.class) {
            return "int";
        } else if (type == long.class || type == Long.class) {
            return "long";
        } else if (type == double.class || type == Double.class) {
            return "double";
        } else if (type == boolean.class || type == Boolean.class) {
            return "bool";
        }
        return type == String.class ? "string" : "";
    }

    static Object[] read(Type[] declared, String[] wanted) throws IOException {
        try (FileInputStream file = new FileInputStream("judge-input")) {
            Arguments input = new Arguments(file);
            Object[] arguments = new Object[declared.length];
            for (int index = 0; index < declared.length; index++) {
                input.wantedScalar = wanted[index].replace("[]", "");
                arguments[index] = input.value(declared[index]);
            }
            return arguments;
        }
    }

    private Object value(Type type) throws IOException {
        byte tag = nextTag();
        long payload = buffer.getLong();
        switch (tag) {
            case 'l':
                return list(type, (int) payload);
            case 's':
                return string((int) payload);
            case 'b':
                return payload != 0;
            case 'd':
                return Double.longBitsToDouble(payload);
            default:
                return integer(scalarOf(type, wantedScalar), payload);
        }
    }

    private static Object integer(String scalar, long value) {
        if (scalar.equals("int")) {
            return (int) value;
        } else if (scalar.equals("long")) {
            return value;
        }
        return (double) value;
    }

    private Object list(Type type, int length) throws IOException {
        Type element = elementOf(type);
        if (type == int[].class) {
            // The commonest large input, read without boxing or reflection.
            int[] integers = new int[length];
            for (int index = 0; index < length; index++) {
                nextTag();
                integers[index] = (int) buffer.getLong();
            }
            return integers;
        } else if (type instanceof Class) {
            Object array = Array.newInstance((Class<?>) element, length);
            for (int index = 0; index < length; index++) {
                Array.set(array, index, value(element));
            }
            return array;
        }
        List<Object> list = new ArrayList<>(length);
        while (list.size() < length) {
            list.add(value(element));
        }
        String kind = ScalaSequences.kindFor((Class<?>) ((ParameterizedType) type).getRawType());
        return kind == null ? list : ScalaSequences.of(list, kind);
    }

    private String string(int length) throws IOException {
        byte[] bytes = new byte[length];
        for (int done = 0; done < length;) {
            require(1);
            int count = Math.min(buffer.remaining(), length - done);
            buffer.get(bytes, done, count);
            done += count;
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private byte nextTag() throws IOException {
        require(HEADER_BYTES);
        return buffer.get();
    }

    private void require(int count) throws IOException {
        if (buffer.remaining() < count) {
            buffer.compact();
            int added = file.read(buffer.array(), buffer.position(), buffer.remaining());
            buffer.limit(buffer.position() + added).position(0);
        }
    }
}
