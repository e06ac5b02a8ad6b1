package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;
import com.example.skirmish.rules.Fighter;
import java.util.List;
import java.util.stream.Stream;

/** The game's colours. */
final class Palette {
    static final Color BACKGROUND = Color.valueOf("0b0e15");
    static final Color FLOOR = Color.valueOf("161c29");
    static final Color GRID = Color.valueOf("1d2536");
    static final Color WALL = Color.valueOf("36435e");
    static final Color WALL_EDGE = Color.valueOf("5a6d94");
    static final Color TEXT = Color.valueOf("e9eefa");
    static final Color FAINT_TEXT = Color.valueOf("8e9bb8");
    static final Color FIRE = Color.valueOf("ff9433");
    static final Color FLASH = Color.valueOf("fff1bd");

    private static final List<Color> FIGHTERS = Stream.of(
                    "45c8ff", "ff5f7a", "7ee06a", "ffd24d", "b88cff", "3fe0c0", "ff8fd8", "c9a27a")
            .map(Color::valueOf)
            .toList();

    private Palette() {}

    static Color of(Fighter fighter) {
        return FIGHTERS.get(Math.floorMod(fighter.slot(), FIGHTERS.size()));
    }
}
