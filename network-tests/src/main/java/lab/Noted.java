package lab;

import dev.scenewire.net.Rpc;
import dev.scenewire.wrap.CodeGenerator;
import dev.scenewire.wrap.Wrap;
import dev.scenewire.wrap.WrappedMethod;
import dev.scenewire.wrap.WrappedPropertySet;

/** A game's own wrappers on either side of a call. */
final class Noted {
    @CodeGenerator(value = Wrap.METHOD, callback = "lab.Noted.atCaller", priority = Rpc.PRIORITY + 1)
    @interface AtCaller {}

    @CodeGenerator(value = Wrap.METHOD, callback = "lab.Noted.atBody")
    @interface AtBody {}

    private Noted() {}

    static void atCaller(WrappedMethod<Void> call) {
        ((Hero) call.target()).note("calling " + call.methodName());
        call.resume();
    }

    static void atBody(WrappedMethod<Void> call) {
        ((Hero) call.target()).note("running " + call.methodName());
        call.resume();
    }

    static void clamp(WrappedPropertySet<Integer> write) {
        ((Hero) write.target()).note("clamping " + write.value());
        write.set(Math.min(write.value(), write.attribute(AtMost.class).value()));
    }
}
