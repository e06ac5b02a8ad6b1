package lab;

import dev.scenewire.Behaviour;
import java.util.function.Consumer;

/** Has all three update callbacks, and does in each what a test says. */
public class Ticker extends Behaviour {
    transient Consumer<String> onCallback = name -> {};

    @Override
    protected void onUpdate(float dt) {
        onCallback.accept("update");
    }

    @Override
    protected void onFixedUpdate(float dt) {
        onCallback.accept("step");
    }

    @Override
    protected void onPreRender() {
        onCallback.accept("render");
    }
}
