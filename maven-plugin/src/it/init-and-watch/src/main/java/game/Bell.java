package game;

import dev.scenewire.Behaviour;

public class Bell extends Behaviour {}
