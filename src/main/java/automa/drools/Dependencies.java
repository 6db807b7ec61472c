package automa.drools;

import automa.drools.DrlFile.Part;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What each rule, query, function, type and import of some files needs in order to be compiled. A
 * unit needs whatever its text names, and whatever is said of a whole file. That errs toward too
 * much.
 */
final class Dependencies {
  private static final Pattern PACKAGE = Pattern.compile("\\s*package[ \\t]+[\\w.]+;?");

  private static final Pattern DECLARED =
      Pattern.compile(
          "\\b(?:function\\s+\\S+\\s+|(?:declare|query)\\s+\"?|import\\s+[\\w. ]*\\.|rule\\s+)(\\w+|\"[^\"\\n]+\")");

  private final List<RuleSet.Drl> files;
  private final List<Unit> units = new ArrayList<>();
  private final List<BitSet> needs = new ArrayList<>();

  /** What a unit is. */
  enum Kind {
    RULE,
    QUERY,
    TYPE,
    FUNCTION,
    IMPORT,
    /** A whole file that the parser could not split. */
    BROKEN,
    /** What every unit needs. */
    CONTEXT
  }

  /** One top-level part of a file. */
  record Unit(Kind kind, String name, String code, String parent, int file, Part part) {

    private boolean uses(Unit other) {
      return switch (other.kind) {
        case CONTEXT -> true;
        case BROKEN ->
            DECLARED.matcher(other.code).results().anyMatch(word -> code.contains(word.group(1)));
        case RULE ->
            kind == Kind.BROKEN
                ? code.contains('"' + other.name + '"')
                : kind == Kind.RULE && (name.equals(other.name) || parent.equals(other.name));
        // A function is a class too.
        case FUNCTION ->
            code.contains(other.name)
                || code.contains(
                    Character.toUpperCase(other.name.charAt(0)) + other.name.substring(1));
        default -> code.contains(other.name);
      };
    }
  }

  /**
   * Units that stand or fall together.
   *
   * @param needs the places of all the units that must be compiled with them
   */
  record Group(List<Unit> units, BitSet needs) {}

  Dependencies(List<RuleSet.Drl> files) {
    this.files = files;
    for (int i = 0; i < files.size(); i++) {
      split(i);
    }
    for (Unit unit : units) {
      BitSet direct = new BitSet();
      direct.set(needs.size());
      for (int i = 0; i < units.size(); i++) {
        if (unit.uses(units.get(i))) {
          direct.set(i);
        }
      }
      needs.add(direct);
    }
    close();
    // A type is one class and a query one object, so all that use one are compiled with it.
    for (int shared = 0; shared < units.size(); shared++) {
      Kind kind = units.get(shared).kind();
      for (int user = 0; (kind == Kind.TYPE || kind == Kind.QUERY) && user < units.size(); user++) {
        if (needs.get(user).get(shared)) {
          needs.get(shared).set(user);
        }
      }
    }
    close();
  }

  private void split(int file) {
    DrlFile parsed = DrlFile.of(files.get(file).text());
    String code = parsed.without(DrlFile.Kind.COMMENT);
    if (parsed.broken()) {
      // It has no part to blank, so it is kept whole whenever it is needed.
      units.add(
          new Unit(Kind.BROKEN, "", code, "", file, new Part(DrlFile.Kind.DECLARATION, 0, 0, "")));
      return;
    }
    StringBuilder rest = new StringBuilder();
    int end = 0;
    for (Part part : parsed.parts()) {
      Kind kind = kind(part);
      if (kind != Kind.CONTEXT && part.start() >= end) {
        rest.append(code, /* start= */ end, /* end= */ part.start());
        end = withSemicolon(code, part.end());
        String name = kind == Kind.TYPE || kind == Kind.IMPORT ? part.word(1, 2) : part.value();
        String own = code.substring(part.start(), end);
        boolean child = kind == Kind.RULE && own.contains("extends");
        RuleText text = new RuleText(files.get(file), parsed, part);
        String parent = child ? text.attribute("extends").orElse("") : "";
        Part place = new Part(part.kind(), part.start(), end, "");
        units.add(new Unit(kind, name, own, parent, file, place));
      }
    }
    Matcher start = PACKAGE.matcher(rest.append(code, end, code.length()));
    String context = rest.substring(start.lookingAt() ? start.end() : 0).strip();
    if (!context.isEmpty()) {
      // It counts for this file's rules in one way, and for the others in another.
      List<String> rules = parsed.all(DrlFile.Kind.RULE).map(Part::value).toList();
      Part nowhere = new Part(DrlFile.Kind.DECLARATION, 0, 0, "");
      units.add(
          new Unit(Kind.CONTEXT, "", RuleText.even(context) + rules + file, "", file, nowhere));
    }
  }

  private static int withSemicolon(String code, int end) {
    int next = end;
    while (next < code.length() && Character.isWhitespace(code.charAt(next))) {
      next++;
    }
    return code.startsWith(";", next) ? next + 1 : end;
  }

  private static Kind kind(Part part) {
    String value = part.value();
    return switch (part.kind()) {
      case RULE -> Kind.RULE;
      case QUERY -> Kind.QUERY;
      case DECLARATION ->
          value.isEmpty() || value.endsWith("*")
              ? Kind.CONTEXT
              : value.startsWith("import ")
                  ? Kind.IMPORT
                  : value.startsWith("declare ") ? Kind.TYPE : Kind.FUNCTION;
      default -> Kind.CONTEXT;
    };
  }

  /** Warshall's transitive closure. */
  private void close() {
    for (int through = 0; through < needs.size(); through++) {
      for (BitSet own : needs) {
        if (own.get(through)) {
          own.or(needs.get(through));
        }
      }
    }
  }

  /** By a key that differs whenever anything that they need does. */
  Map<String, Group> groups() {
    Map<String, Group> groups = new LinkedHashMap<>();
    for (int i = 0; i < units.size(); i++) {
      BitSet own = needs.get(i);
      List<String> codes = new ArrayList<>();
      for (int at = own.nextSetBit(0); at >= 0; at = own.nextSetBit(at + 1)) {
        codes.add(units.get(at).code());
      }
      Collections.sort(codes);
      String key = RuleCache.key(String.join("\0", codes));
      Group group =
          groups.computeIfAbsent(key, unused -> new Group(new ArrayList<>(), new BitSet()));
      group.units().add(units.get(i));
      group.needs().or(own);
    }
    return groups;
  }

  /**
   * The files that these groups need, with blanks for all the rest, so that lines keep their
   * numbers.
   */
  List<RuleSet.Drl> sources(Collection<Group> wanted) {
    BitSet kept = new BitSet();
    wanted.forEach(group -> kept.or(group.needs()));
    List<Unit> dropped =
        IntStream.range(0, units.size()).filter(at -> !kept.get(at)).mapToObj(units::get).toList();
    List<RuleSet.Drl> sources = new ArrayList<>();
    for (int file : kept.stream().map(at -> units.get(at).file()).distinct().toArray()) {
      Stream<Part> gone = dropped.stream().filter(unit -> unit.file() == file).map(Unit::part);
      sources.add(files.get(file).saying(DrlFile.of(files.get(file).text()).blanked(gone)));
    }
    return sources;
  }
}
