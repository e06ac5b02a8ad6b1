package dev.scenewire.generator.internal.index;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.scenewire.diagnostic.Place;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the methods that a file names, in calls and method references. */
final class Calls extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Positions positions;
    private final Map<String, Place> found = new HashMap<>();

    private Calls(Positions positions) {
        this.positions = positions;
    }

    /**
     * Each name with its first use. To tell overloads apart, a call is also listed as {@code name/3} with its number of
     * arguments, and a method reference as {@code name/}.
     */
    static Map<String, Place> allIn(Positions positions) {
        Calls calls = new Calls(positions);
        calls.scan(positions.unit(), null);
        return Map.copyOf(calls.found);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
        String arguments = String.valueOf(call.getArguments().size());
        if (call.getMethodSelect() instanceof MemberSelectTree select) {
            add(select.getIdentifier().toString(), arguments, call);
        } else if (call.getMethodSelect() instanceof IdentifierTree identifier) {
            add(identifier.getName().toString(), arguments, call);
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree reference, @Nullable Void unused) {
        add(reference.getName().toString(), "", reference);
        return super.visitMemberReference(reference, null);
    }

    private void add(String name, String arguments, Tree use) {
        found.putIfAbsent(name, found.computeIfAbsent(name + "/" + arguments, unused -> positions.placeOf(use)));
    }
}
