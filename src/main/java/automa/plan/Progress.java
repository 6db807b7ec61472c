package automa.plan;

import automa.facts.Activation;
import automa.table.Table;

/** A step as it was made, and how things stand after it. */
public record Progress(Step step, Table table, Activation activation) {}
