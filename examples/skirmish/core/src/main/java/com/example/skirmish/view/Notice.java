package com.example.skirmish.view;

import com.badlogic.gdx.graphics.Color;

/** A line of text that stays for a few seconds. */
final class Notice {
    private final float seconds;
    private Color color = Palette.TEXT;
    private String text = "";
    private float secondsLeft;

    Notice(float seconds) {
        this.seconds = seconds;
    }

    void show(Color color, String text) {
        this.color = color;
        this.text = text;
        secondsLeft = seconds;
    }

    void draw(Canvas canvas, float dt, float x, float y, int align) {
        if (secondsLeft > 0) {
            secondsLeft -= dt;
            canvas.text(color, text, x, y, align);
        }
    }
}
