package com.example.skirmish.lwjgl3;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** A screenshot, read in the arena's coordinates. */
record Picture(BufferedImage image) {
    /** Wide enough for a shape that is slightly transparent. */
    private static final int TOLERANCE = 90;

    /** The x of each pixel of a colour, at one height. */
    IntSummaryStatistics find(Color color, int y) {
        return IntStream.range(0, image.getWidth())
                .filter(x -> has(color, x, y))
                .summaryStatistics();
    }

    boolean has(Color color, int x, int y) {
        Color found = new Color(image.getRGB(x, image.getHeight() - y));
        int difference = Math.abs(found.getRed() - color.getRed())
                + Math.abs(found.getGreen() - color.getGreen())
                + Math.abs(found.getBlue() - color.getBlue());
        return difference < TOLERANCE;
    }
}
