package judgedriver;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/** Replaces the integer arithmetic of the user's classes with calls of {@link Exact}. */
final class CheckedArithmetic implements Instruction.Edit {
    private static final int ILOAD = 0x15;
    private static final int ISTORE = 0x36;

    /** By opcode. */
    private static final Map<Integer, String> OPERATIONS = Map.ofEntries(
            Map.entry(0x60, "add(II)I"),
            Map.entry(0x61, "add(JJ)J"),
            Map.entry(0x64, "subtract(II)I"),
            Map.entry(0x65, "subtract(JJ)J"),
            Map.entry(0x68, "multiply(II)I"),
            Map.entry(0x69, "multiply(JJ)J"),
            Map.entry(0x74, "negate(I)I"),
            Map.entry(0x75, "negate(J)J"),
            Map.entry(0x88, "toInt(J)I"),
            Map.entry(0x8e, "toInt(D)I"),
            Map.entry(0x8f, "toLong(D)J"));

    /** The library's arithmetic that solutions lean on. */
    private static final Map<String, String> CALLS = Map.of(
            "java/util/stream/IntStream.sum()I", "sum(Ljava/util/stream/IntStream;)I",
            "kotlin/collections/ArraysKt.sum([I)I", "sum([I)I",
            "kotlin/collections/CollectionsKt.sumOfInt(Ljava/lang/Iterable;)I",
            "sum(Ljava/lang/Iterable;)I");

    static void call(List<String> classNames, String[] types)
            throws IOException, ReflectiveOperationException {
        Exact.watch(classNames);
        ClassLoader loader = new FreshLoader(classNames, new CheckedArithmetic());
        Call call = Call.prepare(loader, classNames, types);
        long started = System.nanoTime();
        Object answer = call.make();
        Driver.finish(answer, System.nanoTime() - started);
    }

    /** A hash is meant to wrap around. */
    @Override
    public boolean covers(String methodName) {
        return !methodName.contains("hash") && !methodName.contains("Hash");
    }

    @Override
    public void apply(Instruction instruction, int line, boolean startsLine) throws IOException {
        ByteBuffer bytes = instruction.bytes();
        int opcode = instruction.opcode();
        String method = OPERATIONS.getOrDefault(opcode, CALLS.get(instruction.callee()));
        if (method != null) {
            int type = method.indexOf('(');
            instruction.instead()
                    .addCall(Exact.class, method.substring(0, type), method.substring(type));
        } else if (opcode == Instruction.IINC) {
            increment(instruction, Byte.toUnsignedInt(bytes.get(1)), bytes.get(2));
        } else if (opcode == Instruction.WIDE && bytes.get(1) == (byte) Instruction.IINC) {
            increment(instruction, bytes.getChar(2), bytes.getShort(4));
        }
    }

    private static void increment(Instruction instruction, int local, int step) throws IOException {
        instruction.instead()
                .add(Instruction.WIDE).addWith(ILOAD, local)
                .addWith(Instruction.SIPUSH, step)
                .addCall(Exact.class, "add", "(II)I")
                .add(Instruction.WIDE).addWith(ISTORE, local);
    }
}
