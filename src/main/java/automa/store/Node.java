package automa.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** YAML or JSON as it was typed: raw text, repeated keys and all, with line numbers. */
public sealed interface Node {
  int line();

  /** Nothing, a null or only spaces were written. */
  default boolean absent() {
    return this instanceof Text text && (text.blank() || text.text().isBlank());
  }

  /** As texts, lists and maps, to be read later. */
  default Object plain() {
    if (this instanceof Entries mapping) {
      Map<String, Object> map = new LinkedHashMap<>();
      mapping.entries().forEach(entry -> map.put(entry.key(), entry.value().plain()));
      return map;
    }
    return this instanceof Items list
        ? list.items().stream().map(Node::plain).toList()
        : ((Text) this).text();
  }

  /** A scalar. It is blank when nothing, or a null, was written; a string if a program said so. */
  record Text(String text, boolean blank, int line, boolean string) implements Node {
    public Text(String text, boolean blank, int line) {
      this(text, blank, line, false);
    }
  }

  record Items(List<Node> items, int line) implements Node {}

  record Entries(List<Entry> entries, int line) implements Node {}

  record Entry(String key, int line, Node value) {}
}
