package dev.scenewire.generator.wrap;

import dev.scenewire.generator.wrap.Program.Generator;
import dev.scenewire.generator.wrap.Program.Habit;
import dev.scenewire.generator.wrap.Program.Kind;
import dev.scenewire.generator.wrap.Program.Level;
import dev.scenewire.generator.wrap.Program.Part;
import dev.scenewire.generator.wrap.Program.Site;
import dev.scenewire.generator.wrap.Program.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a {@link Program} by the manual's rules, with no bytecode. */
final class Model {
    private final Program program;
    private final List<String> log = new ArrayList<>();
    private final Map<Part, Long> stored = new HashMap<>();

    private Model(Program program) {
        this.program = program;
    }

    static List<String> logOf(Program program) {
        Model model = new Model(program);
        for (Level level : program.levels) {
            level.steps().stream()
                    .sorted(Comparator.comparing(step -> step.site() != Site.CONSTRUCTOR))
                    .forEach(step -> model.log.add("" + model.run(step, level)));
        }
        return model.log;
    }

    private long run(Step step, Level from) {
        if (step.action() == Program.Action.CALL) {
            return call(program.levels.size() - 1, step.value());
        }
        Part field = program.field(step);
        Level owner = program.declaring(step.via(), step.field());
        long before = step.action() == Program.Action.ASSIGN ? 0 : read(owner, field, layers(field, Kind.PROPERTY_GET));
        if (step.action() == Program.Action.READ) {
            return before;
        }
        if (step.action() == Program.Action.INCREMENT && field.type.equals("Long")) {
            // javac reads a box once for the expression's value and again to add to it.
            read(owner, field, layers(field, Kind.PROPERTY_GET));
        }
        long after = before + (step.action() == Program.Action.INCREMENT ? 1 : step.value());
        if (step.site() == Site.CONSTRUCTOR && from == owner) {
            stored.put(field, after);
        } else {
            write(owner, field, layers(field, Kind.PROPERTY_SET), after);
        }
        return step.action() == Program.Action.INCREMENT ? before : after;
    }

    private static List<Generator> layers(Part part, Kind kind) {
        return part.notes.stream()
                .flatMap(note -> note.generators().stream())
                .filter(g -> g.kind() == kind && !g.scope().equals(part.isStatic ? "INSTANCE" : "STATIC"))
                .sorted(Comparator.comparing(g -> -g.priority()))
                .toList();
    }

    private long read(Level owner, Part field, List<Generator> layers) {
        if (layers.isEmpty()) {
            return stored.getOrDefault(field, 0L);
        }
        Generator outer = layers.get(0);
        log.add("get" + outer.number() + " " + owner.name());
        if (outer.habit() == Habit.TWICE) {
            read(owner, field, inner(layers));
        }
        return read(owner, field, inner(layers)) + (outer.habit() == Habit.ADD ? outer.number() : 0);
    }

    private void write(Level owner, Part field, List<Generator> layers, long value) {
        long before = stored.getOrDefault(field, 0L);
        if (layers.isEmpty()) {
            stored.put(field, value);
            if (field.change && before != value) {
                log.add("changed " + before + " " + value);
            }
            return;
        }
        Generator outer = layers.get(0);
        log.add("set" + outer.number() + " " + owner.name() + " " + before + " " + value);
        if (outer.habit() == Habit.ADD) {
            write(owner, field, inner(layers), value + outer.number());
        } else if (outer.habit() == Habit.TWICE) {
            write(owner, field, inner(layers), value + 1);
            write(owner, field, inner(layers), value);
        }
    }

    private long call(int index, int n) {
        Level level = program.levels.get(index);
        return level.method() == null ? call(index - 1, n) : call(level, layers(level.method(), Kind.METHOD), n);
    }

    private long call(Level level, List<Generator> layers, int n) {
        if (layers.isEmpty()) {
            log.add("body" + level.index() + " " + n);
            if (level.index() > 0) {
                return call(level.index() - 1, n) + 1;
            }
            return n == 2 ? call(program.levels.size() - 1, 0) : 1;
        }
        Generator outer = layers.get(0);
        log.add("call" + outer.number() + " " + level.name() + " " + n);
        return switch (outer.habit()) {
            case ADD -> call(level, inner(layers), n) + outer.number();
            case REFUSE -> -1;
            case TWICE -> call(level, inner(layers), n) + call(level, inner(layers), n);
        };
    }

    private static List<Generator> inner(List<Generator> layers) {
        return layers.subList(1, layers.size());
    }
}
