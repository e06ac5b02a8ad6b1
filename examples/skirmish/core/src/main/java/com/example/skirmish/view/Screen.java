package com.example.skirmish.view;

/** What the window shows of one scene, and what the keys do there. */
interface Screen {
    /** Runs before the world's tick. */
    void handleInput(Canvas canvas);

    /** Runs after the world's tick, which took {@code dt} seconds. */
    void draw(Canvas canvas, float dt);

    /** One line for the window's title. */
    String summary();
}
