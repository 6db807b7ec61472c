package automa.store;

import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Builds nodes from SnakeYAML's events, so that the limits hold before a large file is in memory.
 */
public final class YamlParser {
  private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

  private final Parser events;
  private final Mistakes mistakes;
  private final ParseLimits limits;
  private final Map<String, Anchored> anchors = new HashMap<>();

  /** A node, with what each alias of it costs. */
  private record Anchored(Node node, int values, int height) {}

  private YamlParser(Parser events, Mistakes mistakes) {
    this.events = events;
    this.mistakes = mistakes;
    this.limits = new ParseLimits(mistakes);
  }

  /** Hands over each document in turn. */
  public static void parse(String text, Mistakes mistakes, Consumer<Node> reader) {
    Parser events = events(text);
    try {
      while (events.hasNext()) {
        if (events.next().getEventId() == Event.ID.DocumentStart) {
          reader.accept(new YamlParser(events, mistakes).node(0));
        }
      }
    } catch (MarkedYamlEngineException e) {
      throw syntax(text, mistakes, e);
    } catch (ReaderException e) {
      int line = 1 + (int) text.codePoints().limit(e.getPosition()).filter(c -> c == '\n').count();
      String code = String.format("U+%04X", e.getCodePoint());
      throw mistakes.fatal(line, Phrase.of("file.control", code), Phrase.of("mend.save-as-utf8"));
    } catch (YamlEngineException | NumberFormatException e) {
      throw mistakes.fatal(0, Phrase.of("file.yaml", String.valueOf(e.getMessage())), null);
    }
  }

  /** The only document of a text, which is blank if there is none. */
  public static Value document(String label, String text, Mistakes mistakes) {
    List<Node> nodes = new ArrayList<>();
    parse(text, mistakes, nodes::add);
    if (nodes.size() > 1) {
      throw mistakes.fatal(nodes.get(1).line(), Phrase.of("settings.several"), null);
    }
    return Value.of(label, nodes.isEmpty() ? new Node.Text("", true, 1) : nodes.get(0), mistakes);
  }

  static Parser events(String text) {
    // With a small buffer, one long line takes quadratic time.
    LoadSettings settings =
        LoadSettings.builder()
            .setBufferSize(text.length() + 2)
            .setCodePointLimit(Integer.MAX_VALUE)
            .build();
    // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
    return new ParserImpl(settings, new StreamReader(settings, text.replace('\u00a0', ' ')));
  }

  static boolean isNull(ScalarEvent scalar) {
    return scalar.isPlain() && NULLS.contains(scalar.getValue());
  }

  private static Refusal syntax(String text, Mistakes mistakes, MarkedYamlEngineException e) {
    int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
    int opened = e.getContextMark().map(mark -> mark.getLine() + 1).orElse(line);
    String source = text.lines().skip(line - 1L).findFirst().orElse("");
    String context = String.valueOf(e.getContext());
    Phrase mend = Phrase.of("mend.yaml");
    if (source.contains("\t")) {
      mend = Phrase.of("mend.tabs");
    } else if (source.contains("\u3000") || source.contains("：")) {
      mend = Phrase.of("mend.full-width");
    } else if (context.contains("flow") || context.contains("quoted")) {
      mend = Phrase.of("mend.unclosed", opened);
    } else if (context.contains("simple key")) {
      line = opened;
    }
    return mistakes.fatal(line, Phrase.of("file.yaml", e.getProblem()), mend);
  }

  private Node node(int depth) {
    Event event = events.next();
    int line = event.getStartMark().orElseThrow().getLine() + 1;
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw mistakes.fatal(line, Phrase.of("file.alias", alias.getAlias().getValue()), null);
      }
      limits.spend(anchored.values(), depth + anchored.height(), line);
      return anchored.node();
    }
    int before = limits.spent();
    int deepestOutside = limits.deepestSince(depth);
    limits.spend(1, event instanceof ScalarEvent ? depth : depth + 1, line);
    Node node;
    if (event instanceof ScalarEvent scalar) {
      node = new Node.Text(scalar.getValue(), isNull(scalar), line);
    } else {
      node =
          event.getEventId() == Event.ID.SequenceStart
              ? items(depth + 1, line)
              : entries(depth + 1, line);
    }
    int deepest = limits.deepestSince(deepestOutside);
    limits.spend(0, deepest, line);
    Anchored anchored = new Anchored(node, limits.spent() - before, deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
    return node;
  }

  private Node items(int depth, int line) {
    List<Node> items = new ArrayList<>();
    while (!events.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth));
    }
    events.next();
    return new Node.Items(items, line);
  }

  private Node entries(int depth, int line) {
    List<Node.Entry> entries = new ArrayList<>();
    List<Node> merged = new ArrayList<>();
    while (!events.checkEvent(Event.ID.MappingEnd)) {
      boolean plain = events.peekEvent() instanceof ScalarEvent scalar && scalar.isPlain();
      Node key = node(depth);
      if (!(key instanceof Node.Text text)) {
        throw mistakes.fatal(key.line(), Phrase.of("file.complex-key"), Phrase.of("mend.yaml"));
      }
      limits.spend(-1, depth, key.line()); // A key is not a value.
      Node value = node(depth);
      if (plain && text.text().equals("<<")) {
        merged.addAll(value instanceof Node.Items several ? several.items() : List.of(value));
      } else {
        entries.add(new Node.Entry(text.text(), key.line(), value));
      }
    }
    events.next();
    if (!merged.isEmpty()) {
      merge(entries, merged);
    }
    return new Node.Entries(entries, line);
  }

  /** A mapping's own keys win over merged ones, and earlier merges over later ones. */
  private void merge(List<Node.Entry> entries, List<Node> merged) {
    Set<String> present = new HashSet<>();
    entries.forEach(entry -> present.add(Names.keyword(entry.key())));
    for (Node source : merged) {
      if (!(source instanceof Node.Entries more)) {
        throw mistakes.fatal(source.line(), Phrase.of("value.not-mapping", "<<"), null);
      }
      more.entries().stream()
          .filter(e -> present.add(Names.keyword(e.key())))
          .forEach(entries::add);
    }
  }
}
