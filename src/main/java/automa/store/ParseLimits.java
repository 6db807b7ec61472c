package automa.store;

import automa.model.Limits;
import automa.model.Phrase;

/** Counts the values and the nesting of one table while it is parsed, to refuse it early. */
final class ParseLimits {
  private final Mistakes mistakes;
  private int values;
  private int deepest;

  ParseLimits(Mistakes mistakes) {
    this.mistakes = mistakes;
  }

  void spend(int count, int depth, int line) {
    values += count;
    deepest = Math.max(deepest, depth);
    if (depth > Limits.NESTING) {
      throw mistakes.fatal(line, Phrase.of("limit.nesting", Limits.NESTING), null);
    }
    if (values > Limits.VALUES) {
      throw mistakes.fatal(line, Phrase.of("limit.values", Limits.VALUES), null);
    }
  }

  int spent() {
    return values;
  }

  /** The deepest nesting since the last call, which starts the count again from this depth. */
  int deepestSince(int depth) {
    int before = deepest;
    deepest = depth;
    return before;
  }
}
