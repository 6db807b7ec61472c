package automa.measure;

import automa.table.Pair;
import automa.table.Span;

/** The distance between the bases of a pair. */
public record Gap(Pair pair, Span span) {}
