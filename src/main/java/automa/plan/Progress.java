package automa.plan;

import automa.facts.Activation;
import automa.table.Table;

/** A step as it was made, with how things stand before or after it. */
public record Progress(Step step, Table table, Activation activation) {}
