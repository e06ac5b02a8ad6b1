package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.net.Reply;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A call that has to wait. Its arguments are snapshots, as the game may change them meanwhile. */
public record CapturedCall(
        Behaviour behaviour,
        RemoteCall call,
        List<ValueSnapshot> arguments,
        Audience audience,
        @Nullable Requester requester) {
    /** Takes over whoever waits for the call's answer. */
    public static CapturedCall of(
            Behaviour behaviour, Arguments arguments, List<ValueSnapshot> values, Audience audience) {
        RemoteCall call = arguments.call();
        return new CapturedCall(behaviour, call, values, audience, call.isRequest() ? arguments.takeRequester() : null);
    }

    /** Hands the arguments to an action. A request that the action does not take on fails, as its object has gone. */
    public void release(CallbackFailures failures, Consumer<Arguments> action) {
        Arguments restored = new Arguments(call);
        restored.setRequester(requester);
        if (!failures.run(behaviour, call.name, () -> action.accept(restored.restore(arguments)))) {
            restored.refuse(Reply.Reason.REFUSED, "the call could not be sent");
        }
        restored.giveBack();
    }
}
