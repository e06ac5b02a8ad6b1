package dev.scenewire;

/** A root whose objects a test makes by hand, as the scene builder would. */
final class TestRoot extends Root {
    private final Log log;

    TestRoot() {
        this(WorldSettings.defaults().withRethrow(true), null);
    }

    TestRoot(WorldSettings settings, Log log) {
        super(settings);
        this.log = log;
    }

    @Override
    public Log log() {
        return log;
    }

    SceneObject object(SceneObject parent, String name, Object... components) {
        SceneObject holder = parent == null ? world().top() : parent;
        for (Object component : components) {
            if (component instanceof Behaviour behaviour) {
                behaviour.setCallbacks(Callbacks.of(behaviour));
            }
        }
        SceneObject object = new SceneObject(world(), holder, name, true, components, 0, components.length);
        holder.append(object);
        return object;
    }

    <T extends Behaviour> T start(SceneObject parent, String name, T behaviour) {
        object(parent, name, behaviour);
        behaviour.construct(this);
        return behaviour;
    }

    <T extends Behaviour> T start(T behaviour) {
        return start(null, "Thing", behaviour);
    }

    void tick() {
        world().tick(1 / 60f);
    }
}
