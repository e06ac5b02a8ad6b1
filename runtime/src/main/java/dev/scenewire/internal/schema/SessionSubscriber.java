package dev.scenewire.internal.schema;

/** Marks a behaviour that hears of players and owners. The build adds it to classes that override such a hook. */
public interface SessionSubscriber {}
