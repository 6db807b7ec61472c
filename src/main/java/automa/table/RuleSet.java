package automa.table;

import automa.words.Language;
import java.util.List;
import java.util.Map;

/** Everything in a rules folder, as read at one moment. */
public record RuleSet(
    Settings settings, Map<Language, Map<String, String>> messages, List<Drl> files) {

  /** One file of rules, with its path as the user would look for it. */
  public record Drl(String path, String text) {}
}
