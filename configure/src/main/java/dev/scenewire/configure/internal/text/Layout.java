package dev.scenewire.configure.internal.text;

import dev.scenewire.configure.internal.text.Syntax.Member;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one style of collection changes its members' text. */
interface Layout {
    /** Adds a last member. {@code step} is its key, or any index. */
    List<Splice> add(Syntax collection, Object step, @Nullable Object value);

    List<Splice> remove(Syntax collection, int index);

    /** Gives a value to a member that has none, or null. */
    List<Splice> fill(Member member, Object value);

    /** Exchanges a member with the one after it. */
    List<Splice> swap(Syntax collection, int index);
}
