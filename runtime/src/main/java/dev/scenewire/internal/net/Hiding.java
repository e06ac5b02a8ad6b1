package dev.scenewire.internal.net;

/** Hides and shows objects on a client. What was spawned is destroyed; what came with the scene or a prefab stays. */
final class Hiding {
    private final ClientSession client;
    private final Announcements pending;

    Hiding(ClientSession client, Announcements pending) {
        this.client = client;
        this.pending = pending;
    }

    void hide(Shareable top) {
        client.family.walk(top, object -> {
            if (object.id != 0 && object.isSpawnedRoot()) {
                destroy(object);
            } else if (object.id != 0 && !object.hidden) {
                // Owners see their objects, so if it was this peer's it no longer is.
                pending.reowned(object);
                object.setOwner(null);
                object.forEachReplica(Replica::stopSmoothing);
                setHidden(object, true);
                return true;
            }
            return false;
        });
        client.stage.refreshActivity(top.object());
        client.mayHoldHidden = true;
    }

    void show(Shareable top) {
        client.family.walk(top, object -> {
            if (object.id != 0 && object.hidden) {
                setHidden(object, false);
            }
            return object.id != 0;
        });
        client.stage.refreshActivity(top.object());
    }

    /** Removes a spawned object with all below it. */
    void destroy(Shareable root) {
        client.family.walk(root, object -> {
            if (object.id != 0) {
                if (object.owner == client.local) {
                    // It may be shown again under the same ids, and by then be another's.
                    client.sender().markOutdated();
                }
                object.hidden = true;
                client.directory.forget(object);
            }
            return true;
        });
        pending.despawned(root.object());
    }

    private void setHidden(Shareable object, boolean hidden) {
        pending.visibilityChanges(object);
        object.hidden = hidden;
    }
}
