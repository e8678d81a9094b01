package judgedriver;

import java.io.IOException;
import java.util.List;

/** Loads copies of the user's classes, with static fields of their own. */
final class FreshLoader extends ClassLoader {
    private final List<String> classNames;
    private final Instruction.Edit edit;

    /** Without an edit, the copies are exact. */
    FreshLoader(List<String> classNames, Instruction.Edit edit) {
        this.classNames = classNames;
        this.edit = edit;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
            throws ClassNotFoundException {
        if (!classNames.contains(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classNames.contains(name)) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] bytes = ClassFile.bytesOf(name);
            bytes = edit == null ? bytes : new ClassFile(bytes).edited(edit);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** Keeps the work of loading out of a call that is measured. */
    FreshLoader withAllLoaded() throws ClassNotFoundException {
        for (String name : classNames) {
            loadClass(name);
        }
        return this;
    }
}
