package automa.cli;

import automa.model.Names;
import automa.view.PlanText;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;

/** Choices in a terminal, each taken with one key. */
record Menu(Reader keys, Consumer<List<String>> screen) {
  private static final String KEYS = "123456789abcdefghijklmnopstvwyzABCDEFGHIJKLMNOPSTVWYZ";
  private static final char QUIT = 'q';
  private static final char MORE = '+';
  private static final char END_OF_INPUT = 4;
  private static final int LINE = 78;

  /** One choice under a heading; with a key of 0 it gets the next free one. */
  record Item<T>(String heading, char key, String label, T value) {}

  void show(List<String> lines) {
    screen.accept(lines);
  }

  /** Waits for a key that means something. Quitting is an end of file. */
  <T> T choose(List<Item<T>> items) throws IOException {
    for (int start = 0; ; ) {
      Map<Character, Item<T>> page = page(items, start);
      show(lines(page, page.size() < items.size()));
      for (int key = keys.read(); key != MORE; key = keys.read()) {
        if (key < 0 || key == QUIT || key == END_OF_INPUT) {
          throw new EOFException();
        }
        Item<T> item = page.get(Names.narrow(Character.toString(key)).concat(" ").charAt(0));
        if (item != null) {
          show(List.of("> " + item.label(), ""));
          return item.value();
        }
      }
      start = (start + page.size()) % items.size();
    }
  }

  private static <T> Map<Character, Item<T>> page(List<Item<T>> items, int start) {
    boolean counting = items.stream().anyMatch(item -> item.key() == '0');
    PrimitiveIterator.OfInt free =
        (counting ? KEYS.replaceAll("[0-9]", "") : KEYS).chars().iterator();
    Map<Character, Item<T>> page = new LinkedHashMap<>();
    for (Item<T> item : items.subList(start, items.size())) {
      if (item.key() == 0 && !free.hasNext()) {
        break;
      }
      page.put(item.key() == 0 ? (char) free.nextInt() : item.key(), item);
    }
    return page;
  }

  private static <T> List<String> lines(Map<Character, Item<T>> page, boolean more) {
    List<String> lines = new ArrayList<>();
    String heading = null;
    for (Map.Entry<Character, Item<T>> entry : page.entrySet()) {
      Item<T> item = entry.getValue();
      String choice = "  [" + entry.getKey() + "] " + item.label();
      if (!item.heading().equals(heading) && !item.heading().isBlank()) {
        lines.add("  " + item.heading());
      }
      if (item.heading().equals(heading)
          && PlanText.width(lines.get(lines.size() - 1) + choice) <= LINE) {
        lines.add(lines.remove(lines.size() - 1) + choice);
      } else {
        lines.add("  " + choice);
      }
      heading = item.heading();
    }
    if (more) {
      lines.add("    [" + MORE + "] …");
    }
    return lines;
  }
}
