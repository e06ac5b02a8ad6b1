package com.example.skirmish.rules;

/** Which of the two teams something belongs to. */
public enum Side {
    BLUE("Blue"),
    RED("Red");

    private final String label;

    Side(String label) {
        this.label = label;
    }

    Side opponent() {
        return this == BLUE ? RED : BLUE;
    }

    @Override
    public String toString() {
        return label;
    }
}
