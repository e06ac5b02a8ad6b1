/**
 * The persistent tier of memory, its file format and the thread that writes it. It reaches files and threads
 * only through {@code platform}. Start at {@link PersistentStore}, then {@link SharedEntries}.
 *
 * <ul>
 *   <li>The worlds of a process that use one file share one {@link SharedTable}.
 *   <li>A tick's writes are one transaction, and so is each write between ticks. Only committed transactions reach the
 *       file, in their order.
 *   <li>{@link TickLock} runs transactions one at a time. It rolls back one that keeps others waiting too long.
 *   <li>Only the {@link Saver}'s thread writes or locks the file. It keeps the lock from an update until that is saved.
 *   <li>No monitor that a world needs is held during game code or disk access. Monitors are taken in this order: the
 *       saver's, the tick lock's, the table's.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.save;

import org.jspecify.annotations.NullMarked;
