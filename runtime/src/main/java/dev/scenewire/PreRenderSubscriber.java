package dev.scenewire;

/** Marks a behaviour that runs before each frame. The build adds it to classes that override {@code onPreRender}. */
public interface PreRenderSubscriber {}
