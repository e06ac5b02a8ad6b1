package dev.scenewire.generator.form;

import java.util.List;

/** Boxes and arrows, which the window lays out from left to right. What is {@code faulty} is marked as a mistake. */
public record Diagram(String title, List<Box> boxes, List<Arrow> arrows) {
    /** A box, which arrows name by its {@code id}. */
    public record Box(String id, String label, String detail, boolean faulty) {}

    /** An arrow between two boxes. */
    public record Arrow(String from, String to, String label, boolean faulty) {}
}
