package dev.scenewire.benchmarks.start;

import java.util.List;

/** A field that a designer sets, with its value as a scene and as Java write it. */
record Value(String type, String field, String yaml, String java) {
    private static final List<String> TEAMS = List.of("RED", "BLUE", "WILD");

    static Value whole(String field, int value) {
        return new Value("int", field, String.valueOf(value), String.valueOf(value));
    }

    static Value fraction(String field, int quarters) {
        String number = String.valueOf(quarters / 4.0);
        return new Value("float", field, number, number + "f");
    }

    static Value flag(String field, boolean value) {
        return new Value("boolean", field, String.valueOf(value), String.valueOf(value));
    }

    static Value text(String field, String value) {
        return new Value("String", field, value, '"' + value + '"');
    }

    static Value team(int number) {
        String team = TEAMS.get(number % TEAMS.size());
        return new Value("Team", "team", team, "Team." + team);
    }

    static Value steps(String field, int first) {
        String items = first + ", " + 2 * first + ", " + 5 * first;
        return new Value("List<Integer>", field, "[" + items + "]", "List.of(" + items + ")");
    }
}
