package dev.scenewire.generator.wrap;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A random program, as data: {@link ProgramSources} writes it as Java, and {@link Model} says what it must do. */
final class Program {
    private static final int NOTES = 4;
    private static final int CLASSES = 4;

    enum Kind {
        PROPERTY_SET,
        PROPERTY_GET,
        METHOD
    }

    /** What a callback does: add its number to the value, never go on, or go on twice. */
    enum Habit {
        ADD,
        REFUSE,
        TWICE
    }

    enum Action {
        ASSIGN,
        ADD,
        INCREMENT,
        READ,
        CALL
    }

    /** Where a statement stands. */
    enum Site {
        METHOD,
        LAMBDA,
        ANONYMOUS_CLASS,
        CONSTRUCTOR
    }

    record Generator(int number, Kind kind, int priority, String scope, Habit habit) {}

    /** An annotation. With no generators, it is an ordinary one. */
    record Note(String name, boolean forFields, boolean runtime, List<Generator> generators) {}

    /** A field, or the method {@code long m(int n)}, which may call itself or what it overrides. */
    static final class Part {
        final List<Note> notes = new ArrayList<>();
        String name;
        String type;
        boolean isStatic;
        boolean change;
    }

    /** Class number {@code index} extends the one before it, and every other one is in a second package. */
    record Level(int index, List<Part> fields, Part method, List<Step> steps) {
        String name() {
            return (index % 2 == 0 ? "t.C" : "u.C") + index;
        }
    }

    /** A statement on the one instance, which it sees as the class number {@code via}. */
    record Step(Site site, Action action, int via, String field, int value) {}

    /** A class that nothing else names, with a wrapped member of its own. */
    record Leaf(String name, Part field, List<Step> steps) {}

    final Random random;
    final List<Note> notes = new ArrayList<>();
    final List<Level> levels = new ArrayList<>();
    final List<Leaf> leaves = new ArrayList<>();
    private int counter;

    Program(long seed) {
        random = new Random(seed);
        for (int i = 0; i < 2 * NOTES; i++) {
            notes.add(new Note("N" + i, i < NOTES, random.nextBoolean(), new ArrayList<>()));
            redefine(notes.get(i));
        }
        for (int i = 0; i < CLASSES; i++) {
            List<Part> fields = new ArrayList<>();
            for (String name : List.of("a", "b", "c")) {
                if (i == 0 || random.nextInt(3) == 0) {
                    fields.add(part(name, true));
                }
            }
            levels.add(new Level(i, fields, i == 0 || random.nextBoolean() ? part("m", false) : null, steps(12)));
        }
        addLeaf();
        addLeaf();
    }

    /** Changes an annotation, a member's annotations or a class that nothing names. No other source changes. */
    void edit() {
        Leaf leaf = pick(leaves);
        switch (random.nextInt(6)) {
            case 0, 1 -> redefine(pick(notes));
            case 2 -> pick(levels).fields().forEach(field -> annotate(field, true));
            case 3 -> leaves.set(leaves.indexOf(leaf), new Leaf("t.Leaf" + ++counter, leaf.field(), leaf.steps()));
            case 4 -> {
                leaves.remove(leaf);
                if (leaves.isEmpty()) {
                    addLeaf();
                }
            }
            default -> notes.forEach(note -> note.generators().clear());
        }
    }

    private void addLeaf() {
        leaves.add(new Leaf("t.Leaf" + ++counter, part("own", true), steps(3)));
    }

    /** The first generator is for every scope, so that no use is a misuse. */
    private void redefine(Note note) {
        note.generators().clear();
        for (int i = random.nextInt(4); i > 0; i--) {
            note.generators()
                    .add(new Generator(
                            ++counter,
                            note.forFields() ? Kind.values()[random.nextInt(2)] : Kind.METHOD,
                            random.nextInt(3) - 1,
                            note.generators().isEmpty() ? "BOTH" : pick(List.of("BOTH", "INSTANCE", "STATIC")),
                            pick(List.of(
                                    Habit.ADD,
                                    Habit.ADD,
                                    Habit.ADD,
                                    Habit.ADD,
                                    Habit.ADD,
                                    Habit.REFUSE,
                                    Habit.TWICE))));
        }
    }

    private Part part(String name, boolean field) {
        Part part = new Part();
        part.name = name;
        part.type = pick(List.of("int", "long", "double", "Long"));
        part.isStatic = field && random.nextInt(3) == 0;
        annotate(part, field);
        return part;
    }

    private void annotate(Part part, boolean field) {
        part.notes.clear();
        part.change = field && random.nextInt(3) == 0;
        for (int i = random.nextInt(4); i > 0; i--) {
            Note note = notes.get(random.nextInt(NOTES) + (field ? 0 : NOTES));
            if (!part.notes.contains(note)) {
                part.notes.add(note);
            }
        }
    }

    private List<Step> steps(int count) {
        List<Step> steps = new ArrayList<>();
        while (steps.size() < count) {
            steps.add(new Step(
                    pick(List.of(Site.values())),
                    pick(List.of(Action.values())),
                    random.nextInt(CLASSES),
                    pick(List.of("a", "b", "c")),
                    random.nextInt(3)));
        }
        return steps;
    }

    /** The class whose field a name means, seen from the class number {@code via}. */
    Level declaring(int via, String field) {
        return levels.get(via).fields().stream().anyMatch(part -> part.name.equals(field))
                ? levels.get(via)
                : declaring(via - 1, field);
    }

    Part field(Step step) {
        return declaring(step.via(), step.field()).fields().stream()
                .filter(part -> part.name.equals(step.field()))
                .findFirst()
                .orElseThrow();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
