package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;

/** A line of text that stays for a few seconds. */
final class Notice {
    private static final float SECONDS = 3;

    private Color color = Palette.TEXT;
    private String text = "";
    private float secondsLeft;

    void show(Color color, String text) {
        this.color = color;
        this.text = text;
        secondsLeft = SECONDS;
    }

    void draw(Canvas canvas, float dt, float x, float y, int align) {
        if (secondsLeft > 0) {
            secondsLeft -= dt;
            canvas.text(color, text, x, y, align);
        }
    }
}
