package automa.format;

import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Changes one value in the text of a YAML file, and leaves its comments, order and spacing alone.
 *
 * @param name of the file, for a refusal
 */
public record YamlEdit(String text, String name) {
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?i)(?!null$)[\\p{L}\\p{N}][\\p{L}\\p{N}._'-]*+( [\\p{L}\\p{N}._'()-]++)*+|-\\d+");
  private static final String INDENT = "  ";

  /** A mapping's entry; or a list's item, which is its own key. */
  private record Member(Node key, Node value) {
    boolean is(String wanted) {
      return key instanceof ScalarNode scalar
          && (key.equals(value)
              ? Names.tidy(scalar.getValue()).equals(wanted)
              : Names.keyword(scalar.getValue()).equals(Names.keyword(wanted)));
    }
  }

  /** Any text as one YAML value. */
  public static String scalar(String plain) {
    return PLAIN.matcher(plain).matches() ? plain : Json.write(plain);
  }

  public boolean isMapping(List<String> path) {
    List<Member> found = find(path);
    return found.size() > path.size() && found.get(path.size()).value() instanceof MappingNode;
  }

  /** Gives the key at the end of a path this YAML as its value. */
  public String set(List<String> path, String value) {
    return put(path, value, false);
  }

  /** Puts an item in the list at the end of a path. */
  public String add(List<String> path, String item) {
    List<Member> found = find(path);
    if (found.size() > path.size()
        && found.get(path.size()).value() instanceof ScalarNode lone
        && !lone.getValue().isEmpty()) {
      return new YamlEdit(
              replace(start(lone), end(lone), "[" + scalar(lone.getValue()) + "]"), name)
          .add(path, item);
    }
    return put(Stream.concat(path.stream(), Stream.of(item)).toList(), "", true);
  }

  /** Takes out the key or item at the end of a path, and whatever that leaves empty. */
  public String remove(List<String> path) {
    List<Member> found = find(path);
    int last = path.size();
    if (found.size() == last
        && last > 1
        && new Member(found.get(last - 1).value(), found.get(last - 1).value())
            .is(path.get(last - 1))) {
      last--;
    } else if (found.size() <= last) {
      return text;
    }
    while (last > 1 && members(found.get(last - 1).value()).size() == 1) {
      last--;
    }
    Member gone = found.get(last);
    Node parent = found.get(last - 1).value();
    if (!isFlow(parent)) {
      int from = text.lastIndexOf('\n', start(gone.key())) + 1;
      return replace(
          from, Math.min(text.length(), afterLine(end(gone.value())) + newline().length()), "");
    }
    List<Member> all = members(parent);
    int at = all.indexOf(gone);
    return at > 0
        ? replace(end(all.get(at - 1).value()), end(gone.value()), "")
        : replace(
            start(gone.key()), all.size() > 1 ? start(all.get(1).key()) : end(gone.value()), "");
  }

  private String put(List<String> path, String value, boolean item) {
    List<Member> found = find(path);
    if (found.isEmpty()) {
      return text
          + (text.isEmpty() || text.endsWith("\n") ? "" : newline())
          + block(path, value, item, "")
          + newline();
    }
    int depth = found.size() - 1;
    Node node = found.get(depth).value();
    if (node instanceof ScalarNode empty
        && empty.getValue().isEmpty()
        && depth > 0
        && empty.isPlain()) {
      return replace(
          start(node), end(node), " " + flow(path.subList(depth, path.size()), value, item, true));
    }
    if (depth == path.size()) {
      return item
          ? text
          : node instanceof ScalarNode || isFlow(node)
              ? replace(start(node), end(node), value)
              : new YamlEdit(remove(path), name).set(path, value);
    }
    List<String> rest = path.subList(depth, path.size());
    boolean inList = item && rest.size() == 1;
    if (!(inList ? node instanceof SequenceNode : node instanceof MappingNode)) {
      throw refusal();
    }
    List<Member> all = members(node);
    if (isFlow(node)) {
      int at = all.isEmpty() ? start(node) + 1 : end(all.get(all.size() - 1).value());
      return replace(at, at, (all.isEmpty() ? "" : ", ") + flow(rest, value, item, false));
    }
    String row = text.substring(text.lastIndexOf('\n', start(all.get(0).key())) + 1);
    int at = afterLine(end(node));
    return replace(
        at,
        at,
        newline()
            + block(rest, value, item, " ".repeat(row.length() - row.stripLeading().length())));
  }

  private String block(List<String> path, String value, boolean item, String indent) {
    String key = scalar(path.get(0));
    return indent
        + (path.size() > 1
            ? key
                + ":"
                + newline()
                + block(path.subList(1, path.size()), value, item, indent + INDENT)
            : item ? "- " + key : key + ": " + value);
  }

  private static String flow(List<String> path, String value, boolean item, boolean bracketed) {
    if (path.isEmpty()) {
      return value;
    }
    boolean inList = item && path.size() == 1;
    String member =
        scalar(path.get(0))
            + (inList ? "" : ": " + flow(path.subList(1, path.size()), value, item, true));
    return !bracketed ? member : inList ? "[" + member + "]" : "{" + member + "}";
  }

  /** The document, and then the members along a path for as far as they are there. */
  private List<Member> find(List<String> path) {
    List<Member> found = new ArrayList<>();
    try {
      new Compose(LoadSettings.builder().build())
          .composeString(text.replace('\u00a0', ' '))
          .filter(root -> !(root instanceof ScalarNode))
          .ifPresent(root -> found.add(new Member(root, root)));
    } catch (YamlEngineException e) {
      throw new Refusal(refusal().mistakes().get(0), e);
    }
    for (int i = 0; found.size() == i + 1 && i < path.size(); i++) {
      String key = path.get(i);
      members(found.get(i).value()).stream()
          .filter(member -> member.is(key))
          .findFirst()
          .ifPresent(found::add);
    }
    // A change to an anchored value would show wherever it is used.
    if (found.stream().anyMatch(member -> member.value().getAnchor().isPresent())) {
      throw refusal();
    }
    return found;
  }

  private static List<Member> members(Node node) {
    if (node instanceof MappingNode mapping) {
      return mapping.getValue().stream()
          .map(entry -> new Member(entry.getKeyNode(), entry.getValueNode()))
          .toList();
    }
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(each -> new Member(each, each)).toList()
        : List.of();
  }

  private static boolean isFlow(Node node) {
    return node instanceof CollectionNode<?> several && several.getFlowStyle() == FlowStyle.FLOW;
  }

  private int start(Node node) {
    return offset(node.getStartMark());
  }

  /** The parser ends a block after the comments and blank lines that follow it. */
  private int end(Node node) {
    if (node instanceof CollectionNode && !isFlow(node)) {
      List<Member> all = members(node);
      Member last = all.get(all.size() - 1);
      return Math.max(end(last.key()), end(last.value()));
    }
    return Math.max(
        start(node), text.substring(0, offset(node.getEndMark())).stripTrailing().length());
  }

  private int offset(Optional<Mark> mark) {
    return text.offsetByCodePoints(0, mark.orElseThrow().getIndex());
  }

  private int afterLine(int offset) {
    return offset + text.substring(offset).lines().findFirst().orElse("").length();
  }

  private String newline() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  private String replace(int from, int to, String with) {
    return text.substring(0, from) + with + text.substring(to);
  }

  private Refusal refusal() {
    return new Refusal(Mistake.at(name, 0, "editor.by-hand"));
  }
}
