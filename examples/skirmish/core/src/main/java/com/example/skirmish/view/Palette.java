package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.Side;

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
    static final Color SUCCESS = Color.valueOf("7ee06a");

    private static final Color BLUE = Color.valueOf("45c8ff");
    private static final Color RED = Color.valueOf("ff5f7a");

    private Palette() {}

    static Color of(Side side) {
        return side == Side.BLUE ? BLUE : RED;
    }

    static Color of(Fighter fighter) {
        return of(fighter.side());
    }
}
