package lab;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;

/** Writes down the hooks of its scene. */
public class Usher extends Messenger {
    public String place;

    @Override
    protected void onStart() {
        note("start");
        journal().onStart.accept(this);
    }

    @Override
    protected void onJoinRequest(JoinRequest request) {
        journal().onJoinRequest.accept(request);
    }

    @Override
    protected void onPlayerJoined(Player player) {
        note("joined " + player);
    }

    @Override
    protected void onPlayerLoaded(Player player) {
        note("loaded " + player);
    }

    @Override
    protected void onSpawned() {
        note("spawned");
    }

    @Override
    protected void onConnected() {
        note("connected");
    }

    @Override
    protected void onPlayerLeft(Player player, Disconnect cause) {
        note("left " + player + " " + cause.reason());
    }

    @Override
    protected void onDestroy() {
        note("destroyed");
        journal().onDestroy.accept(this);
    }

    private void note(String line) {
        journal().write(place + ": " + line);
    }
}
