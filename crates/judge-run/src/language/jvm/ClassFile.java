package judgedriver;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * As much of a class file as it takes to edit its methods. JDK 11 has no library for that, and the
 * one inside it is gone from JDK 25. Chapter 4 of the JVM's specification gives the format.
 */
final class ClassFile {
    private static final int POOL_COUNT_OFFSET = 8;
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    /** Of a constant, by its tag. */
    private static final int[] SIZES =
        {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    /** Where each constant starts, after its tag. */
    private final int[] constants;
    private final int poolEnd;
    private final int methodsStart;
    private final Map<String, ByteBuffer> attributes = new HashMap<>();

    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private final Map<String, Integer> addedMethods = new HashMap<>();
    private int poolCount;

    ClassFile(byte[] file) {
        bytes = ByteBuffer.wrap(file).position(POOL_COUNT_OFFSET);
        poolCount = bytes.getChar();
        constants = new int[poolCount];
        for (int index = 1; index < poolCount; index++) {
            int tag = bytes.get();
            constants[index] = bytes.position();
            take(bytes, SIZES[tag] + (tag == UTF8 ? bytes.getChar(bytes.position()) : 0));
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        poolEnd = bytes.position();
        // The flags, the class and its superclass; then the interfaces.
        take(bytes, 6);
        take(bytes, 2 * bytes.getChar());
        skipMembers();
        methodsStart = bytes.position();
        skipMembers();
        for (int count = bytes.getChar(); count > 0; count--) {
            attributes.put(text(bytes.getChar()), take(bytes, bytes.getInt()));
        }
    }

    static byte[] bytesOf(String className) throws IOException {
        String path = className.replace('.', '/') + ".class";
        try (InputStream file = ClassLoader.getSystemResourceAsStream(path)) {
            return file.readAllBytes();
        }
    }

    /** Moves past so many bytes, and gives them. */
    static ByteBuffer take(ByteBuffer from, int length) {
        ByteBuffer part = from.slice().limit(length);
        from.position(from.position() + length);
        return part;
    }

    static void write(ByteArrayOutputStream to, ByteBuffer part) {
        to.write(part.array(), part.arrayOffset() + part.position(), part.remaining());
    }

    String sourceFile() {
        ByteBuffer name = attributes.get("SourceFile");
        return name == null ? "" : text(name.getChar(0));
    }

    /** Null if there is none. */
    String sourceMap() {
        ByteBuffer map = attributes.get("SourceDebugExtension");
        return map == null ? null : StandardCharsets.UTF_8.decode(map.duplicate()).toString();
    }

    String text(int index) {
        int start = constants[index];
        return new String(bytes.array(), start + 2, bytes.getChar(start), StandardCharsets.UTF_8);
    }

    /** Such as {@code java/util/List.size()I}. */
    String method(int index) {
        int nameAndType = part(index, 1);
        return text(part(part(index, 0), 0)) + "." + text(part(nameAndType, 0))
                + text(part(nameAndType, 1));
    }

    /** The index of a constant that refers to a method of one of the driver's classes. */
    int addMethod(Class<?> owner, String name, String type) throws IOException {
        String key = owner.getName() + "." + name + type;
        if (!addedMethods.containsKey(key)) {
            int ownerIndex = add(CLASS, add(owner.getName().replace('.', '/')));
            int nameAndType = add(NAME_AND_TYPE, add(name), add(type));
            addedMethods.put(key, add(METHOD, ownerIndex, nameAndType));
        }
        return addedMethods.get(key);
    }

    /** The file, with {@code edit} done to each instruction. */
    byte[] edited(Instruction.Edit edit) throws IOException {
        SourceLines lines = new SourceLines(this);
        ByteArrayOutputStream methods = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(methods);
        int count = bytes.position(methodsStart).getChar();
        out.writeShort(count);
        for (; count > 0; count--) {
            // The flags, the name, the type and the number of attributes.
            ByteBuffer head = take(bytes, 8);
            write(methods, head);
            for (int left = head.getChar(6); left > 0; left--) {
                int name = bytes.getChar();
                ByteBuffer body = take(bytes, bytes.getInt());
                if (text(name).equals("Code") && edit.covers(text(head.getChar(2)))) {
                    body = new CodeEditor(this, body).edited(edit, lines);
                }
                out.writeShort(name);
                out.writeInt(body.remaining());
                write(methods, body);
            }
        }
        byte[] old = bytes.array();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(old, 0, poolEnd);
        added.writeTo(file);
        file.write(old, poolEnd, methodsStart - poolEnd);
        methods.writeTo(file);
        write(file, bytes);
        ByteBuffer whole = ByteBuffer.wrap(file.toByteArray());
        return whole.putChar(POOL_COUNT_OFFSET, (char) poolCount).array();
    }

    private int part(int index, int which) {
        return bytes.getChar(constants[index] + 2 * which);
    }

    private int add(String text) throws IOException {
        added.write(UTF8);
        new DataOutputStream(added).writeUTF(text);
        return poolCount++;
    }

    private int add(int tag, int... parts) throws IOException {
        added.write(tag);
        for (int part : parts) {
            new DataOutputStream(added).writeShort(part);
        }
        return poolCount++;
    }

    private void skipMembers() {
        for (int members = bytes.getChar(); members > 0; members--) {
            for (int left = take(bytes, 8).getChar(6); left > 0; left--) {
                bytes.getChar();
                take(bytes, bytes.getInt());
            }
        }
    }
}
