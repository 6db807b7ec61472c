package automa.store;

import automa.model.Limits;
import automa.model.Names;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns an entry that stands for several figures or features into one entry for each. */
public final class Copies {
  private static final Pattern COUNTED =
      Pattern.compile("(.*\\H)(?:\\h?[×✕✖]|\\h[xXｘＸ*＊])\\h?([0-9０-９]+)");

  private Copies() {}

  /** A new entry, whose name may end in its count, as "Thug ×2" does. */
  public static List<ObjectNode> ofTyped(ObjectNode typed) {
    Matcher counted = COUNTED.matcher(Names.tidy(typed.path("name").asText("")));
    return of(
        counted.matches() && !typed.hasNonNull("count")
            ? typed.deepCopy().put("name", counted.group(1)).put("count", counted.group(2))
            : typed);
  }

  /** They are numbered if there is more than one, and only the first keeps the entry's place. */
  public static List<ObjectNode> of(ObjectNode entry) {
    Function<Value, Integer> read =
        typed -> typed.labelled("count").whole(1, Limits.CHARACTERS).orElse(1);
    int count = Value.read(entry.path("count"), read);
    String name = Names.tidy(entry.path("name").asText(""));
    if (count == 1 || name.isEmpty()) {
      return List.of(entry.deepCopy().<ObjectNode>without("count"));
    }
    List<ObjectNode> copies = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      ObjectNode copy = entry.deepCopy().put("name", name + " " + number);
      copies.add(copy.remove(number == 1 ? List.of("count") : List.of("count", "at")));
    }
    return copies;
  }
}
