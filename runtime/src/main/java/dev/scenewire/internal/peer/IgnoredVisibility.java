package dev.scenewire.internal.peer;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a client gets for {@code visibility()} while it predicts. */
final class IgnoredVisibility implements Visibility {
    @Override
    public void setRule(SceneObject object, @Nullable Predicate<Player> rule) {}

    @Override
    public void refresh(SceneObject object) {}

    @Override
    public void refresh(Player player) {}

    @Override
    public void setRange(double enter, double leave) {}

    @Override
    public void place(SceneObject object, double x, double y) {}

    @Override
    public void unplace(SceneObject object) {}

    @Override
    public void lookFrom(Player player, double x, double y) {}

    /** A client knows only what it sees itself. */
    @Override
    public boolean sees(Player player, SceneObject object) {
        return !object.isHidden();
    }
}
