package judgedriver;

import java.util.List;

/** Converts to and from Scala's sequences by reflection, as one driver serves three languages. */
final class ScalaSequences {
    private static final String CONVERTERS = "scala.jdk.javaapi.CollectionConverters";
    private static final String[] KINDS = {"Vector", "List"};

    private ScalaSequences() {
    }

    /** The kind of sequence that can be passed as the type, or null. */
    static String kindFor(Class<?> type) {
        for (String kind : KINDS) {
            if (type.getName().startsWith("scala.")
                    && type.isAssignableFrom(load("scala.collection.immutable.".concat(kind)))) {
                return kind;
            }
        }
        return null;
    }

    static Object of(List<Object> items, String kind) {
        try {
            Object buffer = load(CONVERTERS).getMethod("asScala", List.class).invoke(null, items);
            return load("scala.collection.IterableOnceOps").getMethod("to".concat(kind))
                    .invoke(buffer);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    static boolean isOne(Object value) {
        return value.getClass().getName().startsWith("scala.")
                && load("scala.collection.Seq").isInstance(value);
    }

    static Object toList(Object sequence) {
        try {
            return load(CONVERTERS).getMethod("asJava", load("scala.collection.Seq"))
                    .invoke(null, sequence);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(error);
        }
    }
}
