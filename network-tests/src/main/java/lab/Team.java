package lab;

import dev.scenewire.Root;
import dev.scenewire.SceneObject;
import dev.scenewire.net.From;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import dev.scenewire.net.Sync;
import dev.scenewire.net.SyncList;
import dev.scenewire.net.SyncMap;
import dev.scenewire.wrap.Change;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** A product to keep across scenes, with each way to refer to the scene that it leaves. */
public class Team extends Messenger {
    @Sync(interpolate = true, unreliable = true)
    float x;

    @Sync
    @Change
    Messenger guide;

    @Sync
    Team rival;

    @Sync
    final SyncList<Messenger> friends = new SyncList<>();

    @Sync
    final SyncMap<Messenger, Integer> debts = new SyncMap<>();

    @Sync(from = From.OWNER)
    int plan;

    transient Messenger contact;
    transient SceneObject seat;
    transient Root home;
    transient Team ally;
    transient Consumer<JoinRequest> onAsked = request -> {};

    /** Each root and place that it has been drawn in. */
    final Set<String> drawn = new LinkedHashSet<>();

    @Override
    protected void onPreRender() {
        drawn.add(root().getClass().getSimpleName() + " " + x);
    }

    @Override
    protected void onJoinRequest(JoinRequest request) {
        onAsked.accept(request);
    }

    @Override
    protected void onPlayerJoined(Player player) {
        journal().write("team: joined " + player);
    }

    @Override
    protected void onConnected() {
        journal().write("team: connected");
    }

    @Override
    protected void onDestroy() {
        journal().write("team: destroyed");
    }

    void onGuideChanged() {
        journal().write("team: guide " + guide);
    }
}
