package dev.scenewire.generator.internal.index;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import dev.scenewire.diagnostic.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An annotation on a local variable or a lambda's parameter. Class files drop these, so the weaver never sees them.
 *
 * @param name as written
 */
public record LocalAnnotation(String name, Place place) {
    static List<LocalAnnotation> allIn(Positions positions) {
        List<LocalAnnotation> found = new ArrayList<>();
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
                Tree parent = getCurrentPath().getParentPath().getLeaf();
                if (!(parent instanceof ClassTree || parent instanceof MethodTree)) {
                    variable.getModifiers()
                            .getAnnotations()
                            .forEach(annotation -> found.add(new LocalAnnotation(
                                    DeclarationReader.dotted(annotation.getAnnotationType()),
                                    positions.placeOf(annotation))));
                }
                return super.visitVariable(variable, null);
            }
        }.scan(positions.unit(), null);
        return List.copyOf(found);
    }
}
