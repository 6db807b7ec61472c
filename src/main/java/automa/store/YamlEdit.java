package automa.store;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Refusal;
import automa.store.YamlLayout.Member;
import automa.store.YamlLayout.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.events.Event;

/**
 * Changes one value in the text of a YAML file, and leaves its comments, order and spacing alone.
 * The result is read again, and is refused if anything else differs.
 */
public final class YamlEdit {
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?i)(?!null$)[\\p{L}\\p{N}][\\p{L}\\p{N}._'-]*+( [\\p{L}\\p{N}._'()-]++)*+|-\\d+");

  /** How the last part of a path is matched. Those before it are always keywords. */
  public enum Last {
    /** In any case, and with or without spaces and hyphens. */
    KEYWORD,
    /** Only as it is spelt, as the name of a rule or a message is. */
    NAME
  }

  private final String text;
  private final String file;
  private final Last last;
  private final List<List<String>> values;
  private final YamlLayout layout;

  public YamlEdit(String text, String file, Last last) {
    this.text = text;
    this.file = file;
    this.last = last;
    values = values(text, file);
    layout = new YamlLayout(text);
  }

  /** Any text as one YAML value. */
  public static String scalar(String plain) {
    return PLAIN.matcher(plain).matches() ? plain : Json.write(plain);
  }

  /** All that a text says, as it is read: each scalar, after the keys that lead to it. */
  public static List<List<String>> values(String text, String file) {
    List<List<String>> values = new ArrayList<>();
    try {
      YamlParser.parse(text, new Mistakes(file), root -> gather(root, List.of(), values));
    } catch (Refusal unsound) {
      throw new Refusal(Mistake.at(file, 0, "editor.by-hand"), unsound);
    }
    return values;
  }

  private static void gather(Node node, List<String> path, List<List<String>> values) {
    int before = values.size();
    if (node instanceof Node.Entries mapping) {
      mapping.entries().forEach(each -> gather(each.value(), below(path, each.key()), values));
    } else if (node instanceof Node.Items list) {
      list.items().forEach(item -> gather(item, path, values));
    } else if (node instanceof Node.Text scalar && !scalar.absent()) {
      values.add(below(path, scalar.text()));
    }
    if (values.size() == before) {
      values.add(path);
    }
  }

  private static List<String> below(List<String> path, String key) {
    return Stream.concat(path.stream(), Stream.of(Names.tidy(key))).toList();
  }

  public boolean isMapping(List<String> path) {
    return under(path).stream().anyMatch(value -> value.size() > 1);
  }

  /** Gives the key at the end of a path this YAML as its value. A block begins with a line end. */
  public String set(List<String> path, String value) {
    return checked(path, put(path, value, false), values(value, file)::equals).text;
  }

  /** Puts an item in the list at the end of a path. */
  public String add(List<String> path, String item) {
    List<String> whole = below(path, item);
    return under(whole).isEmpty()
        ? checked(whole, put(whole, "", true), found -> found.size() == 1).text
        : text;
  }

  /** Takes out the key or item at the end of a path, and whatever that leaves empty. */
  public String remove(List<String> path) {
    int there = under(path).size();
    // It may have been written twice.
    return there == 0 ? text : checked(path, cut(path), found -> found.size() < there).remove(path);
  }

  private YamlEdit checked(List<String> path, String result, Predicate<List<List<String>>> wanted) {
    YamlEdit after = new YamlEdit(result, file, last);
    if (!wanted.test(after.under(path))
        || !after.beside(path).equals(beside(path))
        || !after.layout.comments().equals(layout.comments())) {
      throw refusal();
    }
    return after;
  }

  private List<List<String>> under(List<String> path) {
    return values.stream()
        .filter(value -> value.size() >= path.size() && along(path, value))
        .map(value -> value.subList(path.size(), value.size()))
        .toList();
  }

  private List<List<String>> beside(List<String> path) {
    return values.stream().filter(value -> !along(path, value)).toList();
  }

  /** Whether the two agree for as far as both go. */
  private boolean along(List<String> path, List<String> value) {
    return IntStream.range(0, Math.min(path.size(), value.size()))
        .allMatch(depth -> matches(path, depth, value.get(depth)));
  }

  private boolean matches(List<String> path, int depth, String key) {
    return (last == Last.NAME && depth == path.size() - 1)
        ? Names.tidy(key).equals(Names.tidy(path.get(depth)))
        : Names.keyword(key).equals(Names.keyword(path.get(depth)));
  }

  /** The document, and then the members along a path for as far as they are written out. */
  private List<Member> find(List<String> path) {
    List<Member> found = new ArrayList<>();
    layout.document().ifPresent(root -> found.add(new Member(root, root)));
    for (int i = 0; found.size() == i + 1 && i < path.size(); i++) {
      int depth = i;
      found.get(i).value().members().stream()
          .filter(member -> matches(path, depth, member.key().text()))
          .findFirst()
          .ifPresent(found::add);
    }
    return found;
  }

  private String cut(List<String> path) {
    List<Member> found = find(path);
    int depth = found.size() - 1;
    // A key stays for the sake of its comments.
    while (depth > 1
        && found.get(depth - 1).value().members().size() == 1
        && !layout.hasComment(found.get(depth - 1))) {
      depth--;
    }
    if (depth < 1) {
      throw refusal();
    }
    Member gone = found.get(depth);
    Place parent = found.get(depth - 1).value();
    int start = layout.start(gone);
    int end = gone.value().end();
    Optional<Integer> comma = layout.commaAfter(end);
    boolean lastOfSeveral = !parent.isBlock() && comma.isEmpty() && parent.members().size() > 1;
    return layout.replace(lastOfSeveral ? layout.signBefore(start) : start, comma.orElse(end), "");
  }

  private String put(List<String> path, String value, boolean item) {
    List<Member> found = find(path);
    if (found.isEmpty()) {
      boolean unended = layout.lineStart(text.length()) < text.length();
      return layout.insert(text.length(), (unended ? "\n" : "") + block(path, value, item) + "\n");
    }
    Place place = found.get(found.size() - 1).value();
    List<String> rest = path.subList(found.size() - 1, path.size());
    boolean inList = item && rest.size() == 1;
    if (rest.isEmpty() || place.isBlank()) {
      return replace(place, flow(rest, value, item));
    }
    if (inList && place.is(Event.ID.Scalar)) {
      return replace(place, "[" + scalar(place.text()) + ", " + scalar(rest.get(0)) + "]");
    }
    if (!place.is(inList ? Event.ID.SequenceStart : Event.ID.MappingStart)) {
      throw refusal();
    }
    List<Member> members = place.members();
    if (place.isBlock()) {
      int first = layout.start(members.get(0));
      String lines = block(rest, value, item).indent(first - layout.lineStart(first));
      return layout.insert(layout.lineEnd(place.end()), "\n" + lines.stripTrailing());
    }
    String bracketed = flow(rest, value, item);
    String member = bracketed.substring(1, bracketed.length() - 1);
    return members.isEmpty()
        ? layout.insert(place.end() - 1, member)
        : layout.insert(members.get(members.size() - 1).value().end(), ", " + member);
  }

  /** Where there was a block or nothing, the value goes beside its key. */
  private String replace(Place old, String value) {
    return old.isBlock() || old.start() == old.end()
        ? layout.replace(layout.signBefore(old.start()) + 1, old.end(), spaced(value))
        : layout.replace(old.start(), old.end(), value);
  }

  private static String spaced(String value) {
    return value.startsWith("\n") ? value : " " + value;
  }

  private static String block(List<String> path, String value, boolean item) {
    String key = scalar(path.get(0));
    if (path.size() > 1) {
      return key
          + ":\n"
          + block(path.subList(1, path.size()), value, item).indent(2).stripTrailing();
    }
    return item ? "- " + key : key + ":" + spaced(value);
  }

  private static String flow(List<String> path, String value, boolean item) {
    if (path.isEmpty()) {
      return value;
    }
    String key = scalar(path.get(0));
    return item && path.size() == 1
        ? "[" + key + "]"
        : "{" + key + ": " + flow(path.subList(1, path.size()), value, item) + "}";
  }

  private Refusal refusal() {
    return new Refusal(Mistake.at(file, 0, "editor.by-hand"));
  }
}
