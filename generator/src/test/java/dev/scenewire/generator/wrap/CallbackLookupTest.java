package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallbackLookupTest extends WorkspaceTest {
    @Test
    void mostSpecificOverloadWins() throws Exception {
        module.main("""
                @CodeGenerator(value = Wrap.METHOD, callback = "on") @interface On {}
                static void on(WrappedMethod<Void> m, Object... all) { log("all"); }
                static void on(WrappedMethod<Void> m, int first, Object... rest) { log("int and " + rest.length); }
                static void on(WrappedMethod<Void> m, Object one) { log("Object"); }
                static void on(WrappedMethod<Void> m, CharSequence one) { log("CharSequence"); }
                static void on(WrappedMethod<Void> m, long one) { log("long " + one); }
                static void on(WrappedMethod<Void> m, Integer one) { log("Integer"); }
                static void on(WrappedMethod<Void> m, List<String> one) { log("List"); }
                static int on(WrappedMethod<Long> m, boolean one) { return 7; }
                @On static void f(String s) {} @On static void f(char c) {} @On static void f(Integer i) {}
                @On static void f(boolean z) {} @On static void f() {} @On static void f(int a, String b) {}
                @On static void f(ArrayList<String> l) {} @On static void f(LinkedList<Integer> l) {}
                @On static long g(Boolean z) { return 0; }
                """, """
                f("s"); f('a'); f((Integer) 1); f(true); f(); f(1, "b");
                f(new ArrayList<String>()); f(new LinkedList<Integer>()); log(g(true));
                """);
        assertThat(module.buildAndRun())
                .containsExactly(
                        "CharSequence", "long 97", "Integer", "Object", "all", "int and 1", "List", "Object", "7");
    }

    @Test
    void plainNameIsFoundOnTheNearestAncestorThatFits() throws Exception {
        module.source("u.Base", """
                        public class Base<T> {
                            protected void check(WrappedPropertySet<T> p) { log("Base"); }
                        }""").main("""
                        @CodeGenerator(value = Wrap.PROPERTY_SET, callback = "check") @interface Checked {}
                        @CodeGenerator(value = Wrap.PROPERTY_GET, callback = "check") @interface Read {}
                        @CodeGenerator(value = Wrap.PROPERTY_GET, callback = "t.Main.Near.secret") @interface Secret {}
                        interface Face { default int check(WrappedPropertyGet<Integer> p) { return 1; } }
                        interface Finer extends Face { default int check(WrappedPropertyGet<Integer> p) { return 2; } }
                        static class Far extends u.Base<String> implements Face, Finer { @Checked String s; @Read int i; }
                        static class Near extends Far {
                            @Checked String t;
                            protected void check(WrappedPropertySet<String> p) { log("Near"); }
                            private static int secret(WrappedPropertyGet<Integer> p) { return 3; }
                        }
                        @Secret static int n;
                        """, """
                        new Far().s = ""; new Near().s = ""; new Near().t = ""; log(new Far().i); log(n);
                        """);
        assertThat(module.buildAndRun()).containsExactly("Base", "Near", "Near", "2", "3");
    }

    @Test
    void parameterMayBeOfAClassThatTheWrappedOneCannotName() throws Exception {
        module.source("u.Open", """
                        public class Open extends Shut { public static void on(WrappedMethod<Void> m, Shut s) { log("on"); } }
                        class Shut {}""")
                .main(wrapper("On", "METHOD", "u.Open.on") + "@On static void f(u.Open o) {}", "f(new u.Open());");
        assertThat(module.buildAndRun()).containsExactly("on");
    }

    /** Each row is a field, a callback and whether the two fit. */
    @Test
    void genericTypesMustFit() throws Exception {
        List<String> rows = """
                int x                  | int on(WrappedPropertyGet<Integer> p)                                  | yes
                Integer x              | int on(WrappedPropertyGet<Integer> p)                                  | yes
                long x                 | int on(WrappedPropertyGet<Integer> p)                                  | no
                int x                  | long on(WrappedPropertyGet<Integer> p)                                 | no
                int x                  | void on(WrappedPropertyGet<Integer> p)                                 | no
                int x                  | Object on(WrappedPropertyGet<Integer> p)                               | no
                int x                  | Number on(WrappedPropertyGet<Number> p)                                | no
                int x                  | Object on(WrappedPropertyGet p)                                        | yes
                int x                  | Object on(WrappedPropertyGet<?> p)                                     | yes
                int x                  | Object on(WrappedPropertyGet<Object> p)                                | yes
                int x                  | String on(WrappedPropertyGet<?> p)                                     | no
                int x                  | Number on(WrappedPropertyGet<? extends Number> p)                      | yes
                String x               | Number on(WrappedPropertyGet<? extends Number> p)                      | no
                Number x               | Integer on(WrappedPropertyGet<? super Integer> p)                      | yes
                double x               | <T extends Number & Comparable<T>> T on(WrappedPropertyGet<T> p)       | yes
                Object x               | <T extends Comparable<T>> T on(WrappedPropertyGet<T> p)                | no
                List<String> x         | <E> List<E> on(WrappedPropertyGet<List<E>> p)                          | yes
                List<String> x         | <E> ArrayList<E> on(WrappedPropertyGet<List<E>> p)                     | yes
                List<String> x         | List<Long> on(WrappedPropertyGet<List<Long>> p)                        | no
                List<?> x              | List<?> on(WrappedPropertyGet<List<?>> p)                              | yes
                List x                 | List<Long> on(WrappedPropertyGet<List<Long>> p)                        | yes
                Map<String, Long> x    | <K> Map<K, K> on(WrappedPropertyGet<Map<K, K>> p)                      | no
                ArrayList<Long> x      | <C extends Collection<? extends Number>> C on(WrappedPropertyGet<C> p) | yes
                String[] x             | <E> E[] on(WrappedPropertyGet<E[]> p)                                  | yes
                int[] x                | <E> E[] on(WrappedPropertyGet<E[]> p)                                  | no
                V x                    | V on(WrappedPropertyGet<V> p)                                          | yes
                V x                    | <V extends Number> V on(WrappedPropertyGet<V> p)                       | yes
                V x                    | <T extends CharSequence> T on(WrappedPropertyGet<T> p)                 | no
                int x                  | V on(WrappedPropertyGet<V> p)                                          | no
                """.lines().toList();
        StringBuilder members = new StringBuilder(wrapper("On", "PROPERTY_GET", "on"));
        List<String> refused = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i).split(" *\\| ");
            members.append(
                    "\nstatic class C%d<V extends Number> { @On %s; %s { throw null; } }".formatted(i, row[0], row[1]));
            if (row[2].equals("no")) {
                refused.add(rows.get(i));
            }
        }
        assertThat(module.main(members.toString(), "").compile().weave())
                .map(error -> rows.get(Integer.parseInt(error.split(":")[1]) - 2))
                .containsExactlyElementsOf(refused);
    }

    @Test
    void equalPrioritiesRunAsWrittenWhateverTheirRetention() throws Exception {
        module.source("u.Kept", "@Retention(RetentionPolicy.RUNTIME) " + wrapper("Kept", "METHOD", "t.Main.other"))
                .main("""
                        @CodeGenerator(value = Wrap.METHOD, callback = "t.Main.kept") @Repeatable(Many.class)
                        @interface Kept { int value(); }
                        @interface Many { Kept[] value(); }
                        @CodeGenerator(value = Wrap.METHOD, callback = "t.Main.other", priority = 1) @interface First {}
                        static void kept(WrappedMethod<Void> m, Object... a) { log(m.attribute(Kept.class).value()); m.resume(); }
                        public static void other(WrappedMethod<Void> m, Object... a) { log("other"); m.resume(); }
                        @u.Kept @Call static void f(Date d) {}
                        @Call @u.Kept static void f(java.sql.Date d) {}
                        @Kept(1) @u.Kept @Call @Kept(2) static void f(int n) {}
                        @Call @Many({@Kept(3), @Kept(4)}) @First static void f(String s) {}
                        """, """
                        f((Date) null); f((java.sql.Date) null); f(0); f("");
                        new Object() { @Call @u.Kept void g() {} }.g();
                        new Object() { @u.Kept @Call void g() {} }.g();
                        """);
        assertThat(String.join(" ", module.buildAndRun()))
                .isEqualTo(
                        "other Main.f[null] Main.f[null] other 1 other Main.f[0] 2 other Main.f[] 3 4 1.g[] other other 2.g[]");
    }
}
