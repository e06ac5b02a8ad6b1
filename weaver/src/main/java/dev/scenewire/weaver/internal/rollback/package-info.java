/**
 * Warns of state that {@code onSimulate} changes and a rollback would not restore. Start at {@code RollbackCheck}.
 *
 * <ul>
 *   <li>It follows the compiler's code as a client would run it in a replay, and changes no class.
 *   <li>It stays within a behaviour's class and its ancestors. What it cannot follow, it does not report.
 * </ul>
 */
@NullMarked
package dev.scenewire.weaver.internal.rollback;

import org.jspecify.annotations.NullMarked;
