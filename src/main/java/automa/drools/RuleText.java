package automa.drools;

import static java.util.stream.Collectors.joining;

import automa.drools.DrlFile.Kind;
import automa.drools.DrlFile.Part;
import automa.facts.AgendaGroup;
import automa.facts.Rules;
import automa.model.Mistake;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** A rule as it is written. */
public record RuleText(RuleSet.Drl source, DrlFile parsed, Part part) implements Rules.Rule {
  /** Every rule in these files, in the order written. */
  public static List<RuleText> in(List<RuleSet.Drl> files) {
    return in(files, Kind.RULE);
  }

  /** The same for another kind of part, such as the queries. */
  static List<RuleText> in(List<RuleSet.Drl> files, Kind kind) {
    List<RuleText> rules = new ArrayList<>();
    for (RuleSet.Drl file : files) {
      DrlFile parsed = DrlFile.of(file.text());
      parsed.all(kind).forEach(part -> rules.add(new RuleText(file, parsed, part)));
    }
    return rules;
  }

  static List<RuleText> in(List<RuleSet.Drl> files, AgendaGroup group, Predicate<RuleText> which) {
    return in(files).stream()
        .filter(rule -> rule.group().equals(group.id()))
        .filter(which)
        .toList();
  }

  static Optional<RuleText> named(String name, List<RuleText> all) {
    return all.stream().filter(rule -> rule.name().equals(name)).findFirst();
  }

  /** These rules, their parents, and each part of these kinds that any of that code calls. */
  static List<RuleText> reachedFrom(List<RuleText> rules, List<RuleSet.Drl> files, Kind... kinds) {
    Map<String, RuleText> callable = new HashMap<>();
    for (Kind kind : kinds) {
      in(files, kind).forEach(each -> callable.put(each.name(), each));
    }
    List<RuleText> all = in(files);
    List<RuleText> reached = new ArrayList<>();
    rules.forEach(rule -> reached.addAll(rule.lineage(all)));
    for (int i = 0; i < reached.size(); i++) {
      reached.get(i).calls().map(callable::remove).filter(Objects::nonNull).forEach(reached::add);
    }
    return reached;
  }

  /** The file with blanks in place of some rules, so that its lines keep their numbers. */
  public static RuleSet.Drl without(RuleSet.Drl file, Predicate<RuleText> dropped) {
    Stream<Part> gone = in(List.of(file)).stream().filter(dropped).map(RuleText::part);
    return file.saying(DrlFile.of(file.text()).blanked(gone));
  }

  public static RuleSet.Drl renamed(RuleSet.Drl file, UnaryOperator<String> newName) {
    StringBuilder text = new StringBuilder(file.text());
    for (RuleText rule : in(List.of(file))) {
      String name = newName.apply(rule.name());
      if (!name.equals(rule.name())) {
        Part old = rule.parts(Kind.NAME).findFirst().orElseThrow();
        int shift = text.length() - file.text().length();
        text.replace(old.start() + shift, old.end() + shift, '"' + name + '"');
      }
    }
    return file.saying(text.toString());
  }

  /** The file with another salience for the rule of this name. Its lines keep their numbers. */
  public static RuleSet.Drl moved(RuleSet.Drl file, String name, int salience) {
    Optional<RuleText> rule = named(name, in(List.of(file)));
    Part old = rule.flatMap(found -> found.parts(Kind.SALIENCE).findFirst()).orElse(null);
    if (old == null) {
      return file;
    }
    StringBuilder text = new StringBuilder(file.text());
    String breaks = text.substring(old.start(), old.end()).replaceAll("[^\\n]", "");
    String written = (old.start() == old.end() ? " " : "") + "salience " + salience + breaks;
    return file.saying(text.replace(old.start(), old.end(), written).toString());
  }

  @Override
  public String name() {
    return part.value();
  }

  public String pack() {
    return source.pack();
  }

  @Override
  public String file() {
    return source.path();
  }

  @Override
  public int line() {
    return parsed.line(part.start());
  }

  public String group() {
    return attribute("agenda-group").orElse(AgendaGroup.STEP.id());
  }

  /** One that is worked out in play may be the highest, and is taken to be. */
  public int salience() {
    String value = attribute("salience").orElse("0");
    return value.matches("-?\\d{1,9}") ? Integer.parseInt(value) : Integer.MAX_VALUE;
  }

  public boolean enabled() {
    return attribute("enabled").filter(value -> value.matches("[(\\s]*false[)\\s]*")).isEmpty();
  }

  Optional<String> attribute(String name) {
    return attributes()
        .filter(each -> each.startsWith(name + "="))
        .map(each -> each.substring(name.length() + 1))
        .findFirst();
  }

  /** Each as NAME=VALUE. */
  Stream<String> attributes() {
    return parts(Kind.ATTRIBUTE).filter(each -> each.start() == part.start()).map(Part::value);
  }

  /** Those that it extends, the furthest first, and then itself. */
  public List<RuleText> lineage(List<RuleText> all) {
    List<RuleText> lineage = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size() && lineage.size() > i; i++) {
      Optional<String> parent = lineage.get(0).attribute("extends");
      parent.flatMap(name -> named(name, all)).ifPresent(rule -> lineage.add(0, rule));
    }
    return lineage;
  }

  /** The comment lines directly above it. */
  public String comment() {
    List<String> above = source.text().lines().limit(line() - 1L).map(String::strip).toList();
    int start = above.size();
    while (start > 0 && above.get(start - 1).startsWith("//")) {
      start--;
    }
    return above.stream().skip(start).map(line -> line.substring(2).strip()).collect(joining(" "));
  }

  /** Its own conditions. */
  public List<String> conditions() {
    return parts(Kind.CONDITION).map(this::code).map(RuleText::even).toList();
  }

  /** Just as it stands in its file. */
  public String text() {
    return part.in(source.text());
  }

  /** Its code, wherever it stands in the flow. */
  public String unplaced() {
    Stream<Part> placing = Stream.concat(parts(Kind.COMMENT), parts(Kind.SALIENCE));
    return even(part.in(parsed.blanked(placing)));
  }

  /** The whole of it, without comments and with its spacing made even. */
  public String code() {
    return even(code(part));
  }

  /** A mistake at one of its parts. Its name is the message's {0}. */
  Mistake blame(Part where, String key, Object... values) {
    return Mistake.at(file(), parsed.line(where.start()), key, ArrayUtils.addFirst(values, name()))
        .quoting(source.text());
  }

  /** The same for a whole rule, which has no place if it is not among these. */
  static Mistake blame(List<RuleText> all, String name, String key, Object... values) {
    return named(name, all)
        .map(rule -> rule.blame(rule.part(), key, values))
        .orElseGet(() -> Mistake.of(key, ArrayUtils.addFirst(values, name)));
  }

  Stream<String> calls() {
    return parts(Kind.CALL).map(Part::value);
  }

  Stream<Part> parts(Kind kind) {
    return parsed.all(kind, part);
  }

  String code(Part some) {
    return some.in(parsed.without(Kind.COMMENT));
  }

  static String even(String code) {
    return code.strip().replaceAll("\\s+", " ");
  }
}
