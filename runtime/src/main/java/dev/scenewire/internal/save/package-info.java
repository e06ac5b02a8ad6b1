/**
 * The persistent tier of memory, its file and the thread that writes it. Start from {@link SharedEntries}.
 *
 * <ul>
 *   <li>The worlds of a process that use one file share one {@link SharedTable}, where a write shows at once.
 *   <li>A tick's writes are a {@link Transaction}. Only committed transactions reach the file, in their order.
 *   <li>{@link TickLock} runs transactions one at a time. If it has to pass over a stalled one, the table refuses a
 *       write that rests on an outdated read.
 *   <li>Only the {@link Saver}'s thread writes or locks the file. It keeps the lock from an update until that is saved.
 *   <li>No monitor that a world needs is held during game code or disk access. The saver's is taken before the table's.
 * </ul>
 */
@NullMarked
package dev.scenewire.internal.save;

import org.jspecify.annotations.NullMarked;
