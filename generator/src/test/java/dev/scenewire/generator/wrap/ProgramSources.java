package dev.scenewire.generator.wrap;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes a {@link Program} as Java. */
final class ProgramSources {
    private static final String PLUS = """
            @SuppressWarnings("unchecked") static <T extends Number> T plus(T value, int more) {
                if (value instanceof Integer) return (T) (Object) (value.intValue() + more);
                if (value instanceof Long) return (T) (Object) (value.longValue() + more);
                return (T) (Object) (value.doubleValue() + more);
            }""";

    private final Program program;

    private ProgramSources(Program program) {
        this.program = program;
    }

    /** The declarations by class name. */
    static Map<String, String> of(Program program) {
        ProgramSources writer = new ProgramSources(program);
        Map<String, String> files = new TreeMap<>();
        program.notes.forEach(note -> files.put("t." + note.name(), note(note)));
        program.levels.forEach(level -> files.put(level.name(), writer.level(level)));
        program.leaves.forEach(leaf -> files.put(
                leaf.name(),
                "class %s { %s void hit(u.C3 o) { %s } }"
                        .formatted(leaf.name().substring(2), field(leaf.field()), writer.steps(leaf.steps()))));
        files.put(
                "t.Main",
                "public class Main { public static void run() { u.C3 o = new u.C3(); %s } }"
                        .formatted(join(program.levels, level -> "new " + level.name() + "(o).play(o);")));
        return files;
    }

    private static String note(Program.Note note) {
        return join(
                        note.generators(),
                        g ->
                                "@CodeGenerator(value = Wrap.%s, callback = \"t.%s.Rules.g%d\", priority = %d, scope = Scope.%s)"
                                        .formatted(g.kind(), note.name(), g.number(), g.priority(), g.scope()))
                + (note.runtime() ? "@Retention(RetentionPolicy.RUNTIME)" : "")
                + " public @interface " + note.name() + " { class Rules { " + PLUS
                + join(note.generators(), ProgramSources::callback) + "} }";
    }

    private static String callback(Program.Generator generator) {
        String template = switch (generator.kind()) {
            case PROPERTY_SET ->
                "<T extends Number> void g#(WrappedPropertySet<T> p) {"
                        + " log(\"set# \" + p.typeName() + \" \" + p.get().longValue() + \" \" + p.value().longValue());"
                        + byHabit(
                                generator,
                                "p.set(plus(p.value(), #));",
                                "",
                                "p.set(plus(p.value(), 1)); p.set(p.value());");
            case PROPERTY_GET ->
                "<T extends Number> T g#(WrappedPropertyGet<T> p) { log(\"get# \" + p.typeName());"
                        + byHabit(
                                generator,
                                "return plus(p.value(), #);",
                                "return p.value();",
                                "p.value(); return p.value();");
            case METHOD ->
                "long g#(WrappedMethod<Long> m, "
                        + (generator.number() % 2 == 0 ? "int n) {" : "Object... a) { Object n = a[0];")
                        + " log(\"call# \" + m.typeName() + \" \" + n);"
                        + byHabit(generator, "return m.resume() + #;", "return -1;", "return m.resume() + m.resume();");
        };
        return "public static " + template.replace("#", "" + generator.number()) + "}";
    }

    private static String byHabit(Program.Generator generator, String... bodies) {
        return bodies[generator.habit().ordinal()];
    }

    private String level(Program.Level level) {
        int index = level.index();
        String method = level.method() == null
                ? ""
                : notes(level.method()) + " public long m(int n) { log(\"body" + index + " \" + n); return "
                        + (index == 0 ? "n == 2 ? m(0) : 1" : "super.m(n) + 1") + "; }";
        List<Program.Step> early = level.steps().stream()
                .filter(step -> step.site() == Program.Site.CONSTRUCTOR)
                .toList();
        List<Program.Step> late = level.steps().stream()
                .filter(step -> step.site() != Program.Site.CONSTRUCTOR)
                .toList();
        return """
                public class C%1$d extends %2$s { %3$s %4$s
                    public C%1$d() {}
                    public C%1$d(u.C3 o) { %5$s }
                    public void play(u.C3 o) { %6$s }
                }""".formatted(
                        index,
                        index == 0 ? "Object" : program.levels.get(index - 1).name(),
                        join(level.fields(), ProgramSources::field),
                        method,
                        steps(early),
                        steps(late));
    }

    private static String field(Program.Part field) {
        String modifier = field.isStatic ? "static " : "";
        return notes(field) + (field.change ? "@Change(\"" + field.name + "Changed\")" : "")
                + " public %1$s%2$s %3$s = 0%4$s; private %1$svoid %3$sChanged(Number before, Number now) {"
                        .formatted(modifier, field.type, field.name, field.type.equals("Long") ? "L" : "")
                + " log(\"changed \" + before.longValue() + \" \" + now.longValue()); }";
    }

    private static String notes(Program.Part part) {
        return join(part.notes, note -> "@t." + note.name());
    }

    private String steps(List<Program.Step> steps) {
        return join(steps, step -> {
            String via = program.levels.get(step.via()).name();
            Program.Part field = program.field(step);
            String target = (field.isStatic ? via : "((" + via + ") o)") + "." + field.name;
            String value = step.value() + (field.type.equals("Long") ? "L" : "");
            String statement = "log((long) (%s));"
                    .formatted(
                            switch (step.action()) {
                                case ASSIGN -> target + " = " + value;
                                case ADD -> target + " += " + value;
                                case INCREMENT -> target + "++";
                                case READ -> target;
                                case CALL -> "((" + via + ") o).m(" + step.value() + ")";
                            });
            return switch (step.site()) {
                case METHOD, CONSTRUCTOR -> statement;
                case LAMBDA -> "((Runnable) () -> {" + statement + "}).run();";
                case ANONYMOUS_CLASS -> "new Object() {{" + statement + "}};";
            };
        });
    }

    private static <T> String join(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining("\n"));
    }
}
