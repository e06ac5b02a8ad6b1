package lab;

import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;

/** A game's own wrapper on a synced field. */
@CodeGenerator(value = Wrap.PROPERTY_SET, callback = "lab.Noted.clamp")
@interface AtMost {
    int value();
}
