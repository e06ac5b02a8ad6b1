package dev.scenewire.generator.internal.index;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import dev.scenewire.diagnostic.Place;

/** Where the trees of one file are. */
record Positions(CompilationUnitTree unit, SourcePositions offsets, Place file) {
    Place placeOf(Tree tree) {
        long offset = offsets.getStartPosition(unit, tree);
        if (offset < 0) {
            return file;
        }
        long line = unit.getLineMap().getLineNumber(offset);
        return file.at((int) line, (int) (offset - unit.getLineMap().getStartPosition(line)) + 1);
    }

    boolean spans(Tree tree, int line) {
        return placeOf(tree).line() <= line
                && line <= unit.getLineMap().getLineNumber(offsets.getEndPosition(unit, tree));
    }
}
