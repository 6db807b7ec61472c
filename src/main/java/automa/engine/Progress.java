package automa.engine;

import automa.facts.Activation;
import automa.model.Table;

/** A step as it was made, with how things stand before or after it. */
public record Progress(Step step, Table table, Activation activation) {}
