package automa.store;

import java.util.List;

/** YAML or JSON as it was typed: raw text, repeated keys and all, with line numbers. */
public sealed interface Node {
  int line();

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
