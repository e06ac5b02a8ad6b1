package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import dev.scenewire.net.PlayerInput;

/** Has an input, in a scene with no predicted field. */
public class Typist extends Behaviour {
    @PlayerInput(pulse = true)
    public String line = "";

    public final Event<String> typed = new Event<>();

    @Override
    protected void onSimulate(float dt) {
        if (!line.isEmpty()) {
            typed.emit(line);
        }
    }
}
