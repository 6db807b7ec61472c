package automa.tools.lines;

import java.util.List;

/**
 * A rule that is built from lists. Whatever the player typed for it is in messages.
 *
 * @param id names its file, its messages, its die and a step of its own
 */
public record Line(
    String id, String name, int salience, Target target, LineStep step, List<Filled> clauses) {

  /** Those of an id, apart from the hyphen, as in a pattern's brackets. */
  static final String LETTERS = "a-z0-9々ぁ-ゖァ-ヺー一-鿿";

  /** A clause, with what is in its blanks. */
  record Filled(Clause clause, List<String> values) {}

  public Line at(int other) {
    return new Line(id, name, other, target, step, clauses);
  }

  List<Filled> in(Clause.Part part) {
    return clauses.stream().filter(each -> each.clause().part() == part).toList();
  }

  /** The message with its name as typed, where a rule cannot be called that. */
  public String titleKey() {
    return "title." + id;
  }

  public String reasonKey() {
    return "reason." + id;
  }

  /** The message with the words of a step of its own. */
  public String stepKey() {
    return "step." + id;
  }

  String file() {
    return id + ".drl";
  }
}
