package judgedriver;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** One instruction of a method, and the code that an edit puts around it. */
final class Instruction {
    /** A change to the user's code. What it adds may not jump. */
    interface Edit {
        boolean covers(String methodName);

        /** The line is the user's, or not positive. A jump lands on what is added before. */
        void apply(Instruction instruction, int line, boolean startsLine) throws IOException;
    }

    static final int SIPUSH = 0x11;
    static final int POP = 0x57;
    static final int DUP = 0x59;
    static final int DUP2 = 0x5c;
    static final int IINC = 0x84;
    static final int WIDE = 0xc4;

    private static final int TABLESWITCH = 0xaa;
    private static final int LOOKUPSWITCH = 0xab;
    private static final int INVOKEVIRTUAL = 0xb6;
    private static final int INVOKESTATIC = 0xb8;
    private static final int INVOKEINTERFACE = 0xb9;
    private static final int GOTO_W = 0xc8;
    /** By opcode, 32 to a row. Those of 0 vary. */
    private static final String LENGTHS = "11111111111111112323322222111111"
            + "11111111111111111111112222211111"
            + "11111111111111111111111111111111"
            + "11111111111111111111111111111111"
            + "11113111111111111111111113333333"
            + "33333333320011111133333335532311"
            + "3311043355";

    private final ClassFile file;
    private final int offset;
    private final ByteBuffer bytes;
    private final ByteArrayOutputStream before = new ByteArrayOutputStream();
    private final ByteArrayOutputStream after = new ByteArrayOutputStream();
    private ByteArrayOutputStream adding = before;
    private boolean isRemoved;

    /** Reads the next one. */
    Instruction(ClassFile file, ByteBuffer code) {
        this.file = file;
        offset = code.position();
        int opcode = Byte.toUnsignedInt(code.get(offset));
        int length = LENGTHS.charAt(opcode) - '0';
        int table = 1 + padding(offset);
        if (opcode == WIDE) {
            length = Byte.toUnsignedInt(code.get(offset + 1)) == IINC ? 6 : 4;
        } else if (opcode == TABLESWITCH) {
            int cases = code.getInt(offset + table + 8) - code.getInt(offset + table + 4) + 1;
            length = table + 12 + 4 * cases;
        } else if (opcode == LOOKUPSWITCH) {
            length = table + 8 + 8 * code.getInt(offset + table + 4);
        }
        bytes = ClassFile.take(code, length);
    }

    int offset() {
        return offset;
    }

    int opcode() {
        return Byte.toUnsignedInt(bytes.get(0));
    }

    /** With the opcode at 0. */
    ByteBuffer bytes() {
        return bytes;
    }

    /** The method that it calls, as {@link ClassFile#method} spells it, or else nothing. */
    String callee() {
        boolean isCall = opcode() >= INVOKEVIRTUAL && opcode() <= INVOKEINTERFACE;
        return isCall ? file.method(bytes.getChar(1)) : "";
    }

    Instruction before() {
        adding = before;
        return this;
    }

    Instruction after() {
        adding = after;
        return this;
    }

    Instruction instead() {
        isRemoved = true;
        return before();
    }

    Instruction add(int... code) {
        for (int part : code) {
            adding.write(part);
        }
        return this;
    }

    /** Adds an instruction whose operand has two bytes. */
    Instruction addWith(int opcode, int operand) {
        return add(opcode, operand >> Byte.SIZE, operand);
    }

    Instruction addCall(Class<?> owner, String name, String type) throws IOException {
        return addWith(INVOKESTATIC, file.addMethod(owner, name, type));
    }

    /** Where it will be itself, if what is added before it is at {@code start}. */
    int placeFrom(int start) {
        return start + before.size();
    }

    int endFrom(int start) {
        int place = placeFrom(start);
        int length = bytes.limit() + (isSwitch() ? padding(place) - padding(offset) : 0);
        return place + (isRemoved ? 0 : length) + after.size();
    }

    /** Appends it to {@code code}. By old offset, {@code starts} tells where jumps now land. */
    void writeTo(ByteBuffer code, int[] starts) throws IOException {
        code.put(before.toByteArray());
        int place = code.position();
        if (isSwitch()) {
            code.put(bytes.get(0)).put(new byte[padding(place)]);
            int table = code.position();
            code.put(bytes.duplicate().position(1 + padding(offset)));
            for (int jump : switchJumps(table, code.position())) {
                code.putInt(jump, starts[offset + code.getInt(jump)] - place);
            }
        } else if (opcode() == GOTO_W) {
            code.put(bytes.get(0)).putInt(starts[offset + bytes.getInt(1)] - place);
        } else if (isShortJump()) {
            int distance = starts[offset + bytes.getShort(1)] - place;
            if (distance != (short) distance) {
                throw new IOException("a method is too long to edit");
            }
            code.put(bytes.get(0)).putShort((short) distance);
        } else if (!isRemoved) {
            code.put(bytes.duplicate());
        }
        code.put(after.toByteArray());
    }

    /** In both kinds of table, the default is the first word and the first case the fourth. */
    private List<Integer> switchJumps(int table, int end) {
        List<Integer> jumps = new ArrayList<>(List.of(table));
        for (int jump = table + 12; jump < end; jump += opcode() == TABLESWITCH ? 4 : 8) {
            jumps.add(jump);
        }
        return jumps;
    }

    private boolean isSwitch() {
        return opcode() == TABLESWITCH || opcode() == LOOKUPSWITCH;
    }

    /** From {@code ifeq} to {@code jsr}, and {@code ifnull} and {@code ifnonnull}. */
    private boolean isShortJump() {
        return opcode() >= 0x99 && opcode() <= 0xa8 || opcode() == 0xc6 || opcode() == 0xc7;
    }

    /** A switch's table starts at a multiple of four. */
    private static int padding(int place) {
        return 3 - place % 4;
    }
}
