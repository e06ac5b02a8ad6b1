package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttributesTest extends WorkspaceTest {
    private static final String KEEPER = """
            @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "keep") @CodeGenerator(value = Wrap.PROPERTY_GET, callback = "keep")
            @CodeGenerator(value = Wrap.METHOD, callback = "keep") @interface Kept {}
            static WrappedMember last;
            static void keep(WrappedPropertySet<?> p) { last = p; }
            static int keep(WrappedPropertyGet<?> p) { last = p; return 0; }
            static void keep(WrappedMethod<?> m, Object... args) { last = m; }
            """;

    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void annotationsEqualTheJdksOwnForEveryKindOfElement(int release) throws Exception {
        module.release(release).main(KEEPER + """
                @interface Tag { String value() default "t"; }
                @Retention(RetentionPolicy.RUNTIME) @interface All {
                    Object NOT_AN_ELEMENT = new Object();
                    boolean z() default true; byte b() default -1; char c() default 'c'; short s() default 300;
                    int i() default 70000; long l() default 1L << 40; float f() default Float.NaN; double d() default -0.0;
                    String text() default "\\"\\n"; Class<?> type() default void.class; Wrap wrap() default Wrap.METHOD;
                    Tag tag() default @Tag;
                    boolean[] zs() default {}; byte[] bs() default 1; char[] cs() default 'x'; short[] ss() default 2;
                    int[] is() default {1, 2}; long[] ls() default 3; float[] fs() default 4; double[] ds() default 5;
                    String[] texts() default {}; Class<?>[] types() default {int[].class, long.class, Main.class};
                    Wrap[] wraps() default Wrap.PROPERTY_GET; Tag[] tags() default {@Tag("a"), @Tag};
                }
                @Kept @All static int plain;
                @Kept @All(z = false, b = 2, c = 0, s = -4, i = 5, l = 6, f = 7, d = 8, text = "", type = String[].class,
                        wrap = Wrap.PROPERTY_SET, tag = @Tag("x"), zs = true, is = {}, texts = {"a", "b"}, tags = {})
                static int given;
                static All compare(String field) throws Exception {
                    All ours = last.attribute(All.class), theirs = Main.class.getDeclaredField(field).getAnnotation(All.class);
                    log(ours.equals(theirs) && theirs.equals(ours) && ours.hashCode() == theirs.hashCode()
                            && ours.annotationType() == All.class && !java.lang.reflect.Proxy.isProxyClass(ours.getClass()));
                    return ours;
                }
                """, """
                plain = 1; All first = compare("plain"); given = 1; All second = compare("given");
                first.is()[0] = 9;
                log(first.equals(second) + " " + first.is()[0] + " " + Arrays.toString(first.tags()));
                """);
        assertThat(module.buildAndRun())
                .containsExactly("true", "true", "false 1 [@t.Main$Tag(value=a), @t.Main$Tag(value=t)]");
    }

    @Test
    void annotationsAreBuiltOnceAndOneThatIsMissingAtRunTimeIsLeftOut() throws Exception {
        module.source("t.Lint", "public @interface Lint {}")
                .main(KEEPER + "@Lint @Kept @Deprecated static int x;", """
                x = 1; WrappedMember write = last; int read = x;
                log(write != last && write.attributes() == last.attributes() && write.attribute(Kept.class) == last.attribute(Kept.class));
                log(last.attributes() + " " + last.attribute(Override.class));
                """);
        Files.delete(module.build().classes().resolve("t/Lint.class"));
        assertThat(module.run())
                .containsExactly("true", "[@java.lang.Deprecated(since=, forRemoval=false), @t.Main$Kept()] null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"label();", "log(Level.LOW.name().isEmpty());"})
    void enumOfAnElementMayCallTheWrappedMethodWhileItIsInitialised(String first) throws Exception {
        module.main(KEEPER + """
                enum Level { LOW; Level() { label(); } }
                @interface At { Level value(); }
                @Kept @At(Level.LOW) static void label() {}
                """, first + "log(last.attribute(At.class).value());");
        assertThat(module.buildAndRun()).endsWith("LOW");
    }

    /** The expected numbers come from an independent implementation of FNV-1a. */
    @Test
    void memberIdentHashesTheBinaryNameAndAMethodsDescriptor() throws Exception {
        module.main(KEEPER + """
                static class Held extends Main { @Kept int größe; @Kept void hit(long a, String[] b) {} }
                """, """
                new Held().größe = 1; log(last.typeName() + " " + Long.toHexString(last.memberIdent()));
                new Held().hit(1, null); log(Long.toHexString(last.memberIdent()));
                """);
        assertThat(module.buildAndRun()).containsExactly("t.Main$Held 9f4528b83738b08e", "bca267fa72634a6");
    }
}
