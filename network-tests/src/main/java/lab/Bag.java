package lab;

import java.util.ArrayList;
import java.util.List;

/** Every field is final, and yet it changes in place. */
final class Bag {
    final List<String> items = new ArrayList<>();

    Bag(String... items) {
        this.items.addAll(List.of(items));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bag bag && items.equals(bag.items);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return String.join("+", items);
    }
}
