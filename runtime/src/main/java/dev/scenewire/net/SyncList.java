package dev.scenewire.net;

import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.ListContents;
import dev.scenewire.internal.collection.SyncCollection;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A list for a final {@link Sync} field, whose changes travel as operations. Without authority, every method that would
 * change it does nothing.
 *
 * @param <E> the items' type
 */
public final class SyncList<E extends @Nullable Object> extends AbstractList<E>
        implements RandomAccess, SyncCollection {
    private final ListContents<E> contents = new ListContents<>();

    /** An empty list. */
    public SyncList() {}

    /** A list that starts with these items. */
    public SyncList(Collection<? extends E> items) {
        contents.items().addAll(items);
    }

    @Override
    public int size() {
        return contents.items().size();
    }

    @Override
    public E get(int index) {
        E item = contents.items().get(index);
        contents.noteRead(item);
        return item;
    }

    @Override
    public E set(int index, E item) {
        E before = contents.items().get(index);
        if (contents.mayWrite()) {
            contents.set(index, item);
        }
        return before;
    }

    @Override
    public boolean add(E item) {
        return addAll(size(), Collections.singletonList(item));
    }

    @Override
    public void add(int index, E item) {
        addAll(index, Collections.singletonList(item));
    }

    @Override
    public boolean addAll(Collection<? extends E> items) {
        return addAll(size(), items);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> items) {
        if (items.isEmpty() || !contents.mayWrite()) {
            return false;
        }
        modCount++;
        contents.insert(index, new ArrayList<>(items));
        return true;
    }

    @Override
    public E remove(int index) {
        E before = get(index);
        removeRange(index, index + 1);
        return before;
    }

    @Override
    public boolean remove(@Nullable Object item) {
        return contents.mayWrite() && super.remove(item);
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test, "test");
        boolean removed = contents.mayWrite() && contents.removeIf(test);
        modCount += removed ? 1 : 0;
        return removed;
    }

    @Override
    public boolean removeAll(Collection<?> items) {
        return removeIf(items::contains);
    }

    @Override
    public boolean retainAll(Collection<?> items) {
        Objects.requireNonNull(items, "items");
        return removeIf(item -> !items.contains(item));
    }

    @Override
    protected void removeRange(int from, int to) {
        if (from < to && contents.mayWrite()) {
            modCount++;
            contents.remove(from, to - from);
        }
    }

    @Override
    public void sort(@Nullable Comparator<? super E> order) {
        if (contents.mayWrite()) {
            List<E> sorted = new ArrayList<>(contents.items());
            sorted.sort(order);
            modCount++;
            contents.reorder(sorted);
        }
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator();
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return new Cursor(super.listIterator(index));
    }

    @Override
    @SuppressWarnings("checkstyle:MethodName")
    public Contents scenewire$contents() {
        return contents;
    }

    /** The inherited cursor steps back after a removal, so a loop that removes without authority would never end. */
    private final class Cursor implements ListIterator<E> {
        private final ListIterator<E> inherited;

        Cursor(ListIterator<E> inherited) {
            this.inherited = inherited;
        }

        @Override
        public boolean hasNext() {

            return inherited.hasNext();
        }

        @Override
        public E next() {
            return inherited.next();
        }

        @Override
        public boolean hasPrevious() {
            return inherited.hasPrevious();
        }

        @Override
        public E previous() {
            return inherited.previous();
        }

        @Override
        public int nextIndex() {
            return inherited.nextIndex();
        }

        @Override
        public int previousIndex() {
            return inherited.previousIndex();
        }

        @Override
        public void set(E item) {
            inherited.set(item);
        }

        @Override
        public void remove() {
            if (contents.mayWrite()) {
                inherited.remove();
            }
        }

        @Override
        public void add(E item) {
            if (contents.mayWrite()) {
                inherited.add(item);
            }
        }
    }
}
