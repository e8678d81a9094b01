package judgedriver;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Edits the {@code Code} attribute of a method, and moves all that points into it. */
final class CodeEditor {
    private static final String LINES = "LineNumberTable";
    private static final String FRAMES = "StackMapTable";
    /** No edit needs more of the operand stack. */
    private static final int ADDED_STACK = 3;

    private final ClassFile file;
    private final ByteBuffer limits;
    private final List<Instruction> instructions = new ArrayList<>();
    private final ByteBuffer handlers;
    /** By the index of its name. Those that only a debugger reads are dropped. */
    private final Map<Character, ByteBuffer> attributes = new HashMap<>();
    /** By offset: the number of the line that starts there. */
    private final Map<Integer, Integer> lineNumbers = new HashMap<>();

    /** By old offset: where the code that stands for an instruction starts. */
    private final int[] starts;
    /** By old offset: where the instruction itself is. */
    private final int[] places;

    CodeEditor(ClassFile file, ByteBuffer attribute) {
        this.file = file;
        limits = ClassFile.take(attribute, 4);
        ByteBuffer code = ClassFile.take(attribute, attribute.getInt());
        starts = new int[code.limit() + 1];
        places = new int[code.limit()];
        while (code.hasRemaining()) {
            instructions.add(new Instruction(file, code));
        }
        handlers = ClassFile.take(attribute, 8 * attribute.getChar());
        for (int count = attribute.getChar(); count > 0; count--) {
            char name = attribute.getChar();
            ByteBuffer body = ClassFile.take(attribute, attribute.getInt());
            boolean isLines = file.text(name).equals(LINES);
            if (isLines || file.text(name).equals(FRAMES)) {
                attributes.put(name, body);
            }
            for (int entry = 2; isLines && entry < body.limit(); entry += 4) {
                lineNumbers.put((int) body.getChar(entry), (int) body.getChar(entry + 2));
            }
        }
    }

    ByteBuffer edited(Instruction.Edit edit, SourceLines lines) throws IOException {
        int line = 0;
        int length = 0;
        for (Instruction instruction : instructions) {
            Integer number = lineNumbers.get(instruction.offset());
            line = number == null ? line : lines.line(number);
            edit.apply(instruction, line, number != null);
            starts[instruction.offset()] = length;
            places[instruction.offset()] = instruction.placeFrom(length);
            length = instruction.endFrom(length);
        }
        starts[starts.length - 1] = length;

        ByteBuffer code = ByteBuffer.allocate(length);
        for (Instruction instruction : instructions) {
            instruction.writeTo(code, starts);
        }
        return assemble(code.flip());
    }

    private ByteBuffer assemble(ByteBuffer code) {
        int size = 12 + code.limit() + handlers.limit();
        for (Map.Entry<Character, ByteBuffer> attribute : attributes.entrySet()) {
            ByteBuffer body = attribute.getValue();
            attribute.setValue(file.text(attribute.getKey()).equals(LINES)
                    ? moved(body, 2, 4, 1)
                    : new StackMaps(body, starts, places).moved());
            size += 6 + attribute.getValue().limit();
        }
        ByteBuffer out = ByteBuffer.allocate(size);
        out.putChar((char) (limits.getChar(0) + ADDED_STACK)).putChar(limits.getChar(2));
        out.putInt(code.limit()).put(code);
        out.putChar((char) (handlers.limit() / 8)).put(moved(handlers, 0, 8, 3));
        out.putChar((char) attributes.size());
        for (Map.Entry<Character, ByteBuffer> attribute : attributes.entrySet()) {
            ByteBuffer body = attribute.getValue();
            out.putChar(attribute.getKey()).putInt(body.limit()).put(body);
        }
        return out.flip();
    }

    /** Moves the offsets with which each row of a table begins. */
    private ByteBuffer moved(ByteBuffer table, int firstRow, int rowBytes, int offsetsPerRow) {
        for (int row = firstRow; row < table.limit(); row += rowBytes) {
            for (int cell = row; cell < row + 2 * offsetsPerRow; cell += 2) {
                table.putChar(cell, (char) starts[table.getChar(cell)]);
            }
        }
        return table;
    }
}
