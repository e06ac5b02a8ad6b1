/**
 * The rules, which use nothing of libGDX and draw nothing. Start with {@link com.example.skirmish.rules.Fighter} for a
 * fight, and with {@link com.example.skirmish.rules.Lobby} for the way from scene to scene.
 */
@NullMarked
package com.example.skirmish.rules;

import org.jspecify.annotations.NullMarked;
