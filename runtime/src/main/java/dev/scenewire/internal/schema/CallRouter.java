package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.reply.ReplyState;
import dev.scenewire.net.Reply;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes an {@code @Rpc} call to the peers that are to run it. Woven code calls {@link #begin}, fills in the arguments and
 * calls {@link #end}. A world's {@code Network} is its router.
 */
public abstract class CallRouter {
    /** Returns null where the caller is simply to run the body, as on a behaviour in no world. */
    public static @Nullable Arguments begin(Behaviour self, @Nullable ChangeTracker tracker, int call) {
        SceneObject object = self.object();
        return object == null ? null : of(object).beginCall(self, tracker, call);
    }

    public static void end(Behaviour self, @Nullable ChangeTracker tracker, int handle, Arguments arguments) {
        of(Objects.requireNonNull(self.object())).endCall(self, tracker, ChangeTracker.rowOf(handle), arguments);
    }

    /** In place of {@link #end}, for a call that returns a reply. */
    public static Reply<?> ask(Behaviour self, @Nullable ChangeTracker tracker, int handle, Arguments arguments) {
        return of(Objects.requireNonNull(self.object()))
                .endRequest(self, tracker, ChangeTracker.rowOf(handle), arguments);
    }

    /** Takes the reply of a body that {@link #begin} left to its caller. */
    public static @Nullable Reply<?> unrouted(@Nullable Reply<?> reply, Behaviour self) {
        SceneObject object = self.object();
        if (reply instanceof ReplyState<?> state) {
            state.awaitStageIn(object == null ? null : of(object).replies());
        }
        return reply;
    }

    /** Woven code calls this after it has stored a pulse. */
    public static void pulseWritten(Behaviour self) {
        SceneObject object = self.object();
        if (object != null) {
            of(object).keepPulses(self);
        }
    }

    protected abstract void keepPulses(Behaviour behaviour);

    protected abstract @Nullable Arguments beginCall(Behaviour behaviour, @Nullable ChangeTracker tracker, int call);

    protected abstract void endCall(Behaviour behaviour, @Nullable ChangeTracker tracker, int row, Arguments arguments);

    protected abstract Reply<?> endRequest(
            Behaviour behaviour, @Nullable ChangeTracker tracker, int row, Arguments arguments);

    protected abstract ReplyState.Context replies();

    private static CallRouter of(SceneObject object) {
        return (CallRouter) object.world().network();
    }
}
