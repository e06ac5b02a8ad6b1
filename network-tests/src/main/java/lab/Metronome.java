package lab;

/** Overrides one of its parent's update callbacks, and inherits the other two. */
public class Metronome extends Ticker {
    @Override
    protected void onUpdate(float dt) {
        onCallback.accept("beat");
    }
}
