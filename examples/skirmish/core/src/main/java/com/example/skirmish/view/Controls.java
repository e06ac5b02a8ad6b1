package com.example.skirmish.view;

/** What the user of a map's screen does: fight, or watch a replay. Each has the lowest row of the {@link Hud}. */
interface Controls {
    void handleInput(Canvas canvas);

    void draw(Canvas canvas, float dt);

    /** The keys, in one line. */
    String help();

    /** The state, in a few words for the window's title. */
    String summary();
}
