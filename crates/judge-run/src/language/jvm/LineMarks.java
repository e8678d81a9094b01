package judgedriver;

import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Makes the user's classes keep {@link Probe} told of their line, and show it what they search,
 * shift and concatenate. A stack trace alone would not do: the JVM takes one only at a loop's end
 * or a return, and would blame that line.
 */
final class LineMarks implements Instruction.Edit {
    private static final int ICONST_0 = 0x03;
    private static final int POP2 = 0x58;
    private static final int DUP_X2 = 0x5b;
    private static final int DUP2_X1 = 0x5d;
    private static final int IRETURN = 0xac;
    private static final int RETURN = 0xb1;

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String FIND = "\\.(contains|indexOf|lastIndexOf|remove)\\(";
    /** In each, the items lie under one word of the stack. */
    private static final Pattern SEARCH = Pattern.compile("java/util/\\w+" + FIND + OBJECT + "\\).*"
            + "|kotlin/collections/\\w+Kt" + FIND + "(\\[II|\\[?L[\\w/]+;" + OBJECT + ")\\).*");

    @Override
    public boolean covers(String methodName) {
        return true;
    }

    @Override
    public void apply(Instruction instruction, int line, boolean startsLine) throws IOException {
        String callee = instruction.callee();
        if (instruction.opcode() >= IRETURN && instruction.opcode() <= RETURN) {
            mark(instruction.before(), 0);
        } else if (startsLine && line > 0) {
            mark(instruction.before(), line);
        }
        if (line > 0 && !callee.isEmpty()) {
            mark(instruction.after(), line);
            watch(instruction, callee);
        }
    }

    private static void mark(Instruction at, int line) throws IOException {
        at.addWith(Instruction.SIPUSH, line).addCall(Probe.class, "mark", "(C)V");
    }

    private static void watch(Instruction call, String callee) throws IOException {
        boolean isOnCollection = callee.startsWith("java/util/");
        if (SEARCH.matcher(callee).matches()) {
            call.before().add(Instruction.DUP2, Instruction.POP)
                    .addCall(Probe.class, "searching", "(" + OBJECT + ")V");
        } else if (isOnCollection && callee.endsWith(".remove(I)" + OBJECT)) {
            changingAt(call.before().add(Instruction.DUP2));
        } else if (isOnCollection && callee.endsWith(".removeFirst()" + OBJECT)) {
            changingAt(call.before().add(Instruction.DUP, ICONST_0));
        } else if (isOnCollection && callee.endsWith(".add(I" + OBJECT + ")V")) {
            // The element goes under the list and the index, and comes back.
            changingAt(call.before().add(DUP_X2, Instruction.POP, Instruction.DUP2))
                    .add(DUP2_X1, POP2);
        } else if (callee.startsWith("java/lang/StringBuilder.append(Ljava/lang/String;)")) {
            call.before().add(Instruction.DUP)
                    .addCall(Probe.class, "appending", "(" + OBJECT + ")V");
        } else if (callee.startsWith("java/lang/StringBuilder.toString()")) {
            call.after().add(Instruction.DUP)
                    .addCall(Probe.class, "built", "(Ljava/lang/String;)V");
        }
    }

    private static Instruction changingAt(Instruction at) throws IOException {
        return at.addCall(Probe.class, "changingAt", "(" + OBJECT + "I)V");
    }
}
