package automa.engine;

import automa.model.Phrase;
import automa.model.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Something that the player must still deal with.
 *
 * @param side the gang that it is about
 * @param moraleTest it stands for a test of that gang's morale, which can be rolled
 */
public record Reminder(Phrase text, Side side, boolean moraleTest) {
  Reminder renaming(UnaryOperator<String> name) {
    List<Object> values = new ArrayList<>(text.values());
    values.replaceAll(value -> value instanceof String said ? name.apply(said) : value);
    return new Reminder(new Phrase(text.key(), values), side, moraleTest);
  }
}
