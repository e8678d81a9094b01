package judgedriver;

import java.nio.ByteBuffer;

/** Moves the frames of a {@code StackMapTable}, so that the JVM can still verify edited code. */
final class StackMaps {
    private static final int FIRST_WITH_ONE_ITEM = 64;
    private static final int ONE_ITEM = 247;
    private static final int SAME = 251;
    private static final int FULL = 255;

    private static final int OBJECT = 7;
    private static final int UNINITIALIZED = 8;

    private final ByteBuffer in;
    private final ByteBuffer out;
    private final int[] starts;
    private final int[] places;

    /** See {@link CodeEditor} for the arrays. */
    StackMaps(ByteBuffer table, int[] starts, int[] places) {
        in = table;
        out = ByteBuffer.allocate(3 * table.limit());
        this.starts = starts;
        this.places = places;
    }

    /** Short forms become long ones, which have room for any distance. */
    ByteBuffer moved() {
        int offset = -1;
        int lastStart = -1;
        for (int frames = copyCount(); frames > 0; frames--) {
            int kind = Byte.toUnsignedInt(in.get());
            if (kind < ONE_ITEM) {
                offset += kind % FIRST_WITH_ONE_ITEM + 1;
                kind = kind < FIRST_WITH_ONE_ITEM ? SAME : ONE_ITEM;
            } else {
                offset += in.getChar() + 1;
            }
            out.put((byte) kind).putChar((char) (starts[offset] - lastStart - 1));
            lastStart = starts[offset];
            if (kind == FULL) {
                // The locals, and then the stack.
                copyTypes(copyCount());
                copyTypes(copyCount());
            } else {
                copyTypes(kind == ONE_ITEM ? 1 : kind - SAME);
            }
        }
        return out.flip();
    }

    private int copyCount() {
        char count = in.getChar();
        out.putChar(count);
        return count;
    }

    private void copyTypes(int count) {
        for (int left = count; left > 0; left--) {
            byte tag = in.get();
            out.put(tag);
            if (tag == OBJECT) {
                out.putChar(in.getChar());
            } else if (tag == UNINITIALIZED) {
                out.putChar((char) places[in.getChar()]);
            }
        }
    }
}
