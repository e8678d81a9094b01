package judgedriver;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;

/** Tells the judge what happened in a call. An instance is standard input, which is empty. */
final class Facts extends InputStream {
    private boolean wasRead;

    @Override
    public int read() {
        if (!wasRead) {
            wasRead = true;
            note("read-input");
        }
        return -1;
    }

    static void noteCause(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            note("out-of-memory");
        } else if (error instanceof StackOverflowError) {
            note("stack-overflow");
        } else if (error instanceof AccessDeniedException || isDenial(error)) {
            note("denied");
        }
    }

    /** The older classes give the system's reason only in words. */
    private static boolean isDenial(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        return error instanceof IOException && frames.length > 0 && frames[0].isNativeMethod()
                && String.valueOf(error.getMessage())
                        .matches(".*(Permission denied|Operation not permitted).*");
    }

    static void note(String fact) {
        try (FileOutputStream facts = new FileOutputStream("judge-facts", true)) {
            facts.write(fact.concat("\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            error.printStackTrace();
        }
    }
}
