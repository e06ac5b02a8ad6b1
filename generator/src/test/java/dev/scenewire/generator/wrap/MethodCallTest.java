package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

class MethodCallTest extends WorkspaceTest {
    @ParameterizedTest
    @ValueSource(ints = {8, 17, 25})
    void everyFormOfCallIsWrappedOnce(int release) throws Exception {
        module.release(release).main("""
                interface Face {
                    @Call default long twice(long n, double unused) { return 2 * n; }
                    @Call static void still() {}
                }
                static class Base implements Face, Function<String, Integer> {
                    @Call public Integer apply(String text) { return text.length(); }
                    @Call void both() {}
                    @Call void baseOnly() {}
                }
                static class Heir extends Base {
                    @Call void both() { super.both(); }
                    void baseOnly() {}
                }
                @Call private static int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
                @Call static int count(Object... items) { return items.length; }
                @Call static int sum(int first, int... rest) { try { return first + rest[1]; } finally { log("finally"); } }
                """, """
                Heir heir = new Heir();
                log(heir.twice(4, 0.5)); Face.still();
                log(((Function<String, Integer>) heir).apply("abc"));
                heir.both(); heir.baseOnly();
                log(((IntUnaryOperator) Main::factorial).applyAsInt(2));
                log(count(1, "b")); log(sum(1, 2, 3));
                """);
        assertThat(String.join(" ", module.buildAndRun()))
                .isEqualTo("Face.twice[4, 0.5] 8 Face.still[] Base.apply[abc] 3 Heir.both[] Base.both[]"
                        + " Main.factorial[2] Main.factorial[1] 2 Main.count[[1, b]] 2 Main.sum[1, [2, 3]] finally 4");
    }

    @Test
    void callbackMayResumeNeverRepeatedlyOrLaterAndTheBodyKeepsItsLock() throws Exception {
        module.main("""
                @CodeGenerator(value = Wrap.METHOD, callback = "keep") @interface Kept {}
                static List<WrappedMethod<?>> kept = new ArrayList<>();
                static void keep(WrappedMethod<Void> m, int n) { kept.add(m); }
                @Kept synchronized void act(int n) { log(n + " " + Thread.holdsLock(this)); }
                @Kept static synchronized void actAlone(int n) { log(n + " " + Thread.holdsLock(Main.class)); }
                """, """
                Main m = new Main();
                m.act(1); m.act(2); actAlone(3);
                Thread other = new Thread(() -> { kept.get(2).resume(); kept.get(0).resume(); kept.get(0).resume(); });
                other.start(); other.join();
                log((kept.get(0).target() == m) + " " + kept.get(2).target());
                """);
        assertThat(module.buildAndRun()).containsExactly("3 true", "1 true", "1 true", "true null");
    }

    @Test
    void checkedExceptionPassesUnchangedAndItsTraceHasTheUsersLines() throws Exception {
        module.main("""
                static Exception thrown;
                @Call static void fail() throws java.io.IOException {
                    log("before");
                    throw (java.io.IOException) (thrown = new java.io.IOException());
                }""", """
                try { fail(); } catch (java.io.IOException e) {
                    log(e == thrown);
                    for (StackTraceElement frame : e.getStackTrace()) {
                        if (frame.getClassName().matches("t.(Main|Rules).*")) log(frame);
                    }
                }""");
        assertThat(module.buildAndRun())
                .endsWith(
                        "true",
                        "t.Main.fail$original(Main.java:4)",
                        "t.Main.scenewire$layer1(Main.java)",
                        "t.Main$$Layer1.resume(Main.java)",
                        "t.Rules.call(Rules.java:12)",
                        "t.Main.fail(Main.java:3)",
                        "t.Main.run(Main.java:7)");
    }

    @Test
    void declarationAndDebugNamesSurvive() throws Exception {
        module.main("""
                @Call @Deprecated public <T> T pick(long seed, T... items) throws Exception { T first = items[0]; return first; }
                """, """
                java.lang.reflect.Method pick = Main.class.getMethod("pick", long.class, Object[].class);
                log(pick.toGenericString() + Arrays.toString(pick.getParameters()) + pick.getAnnotations().length);
                """);
        assertThat(module.buildAndRun())
                .containsExactly(
                        "public <T> T t.Main.pick(long,T...) throws java.lang.Exception[long seed, T... items]1");
        ClassNode woven = new ClassNode();
        new ClassReader(Files.readAllBytes(module.classes().resolve("t/Main.class"))).accept(woven, 0);
        assertThat(woven.methods)
                .filteredOn(method -> method.name.startsWith("pick"))
                .map(method ->
                        method.localVariables.stream().map(local -> local.name).toList())
                .containsExactly(List.of("this", "seed", "items"), List.of("this", "seed", "items", "first"));
    }
}
