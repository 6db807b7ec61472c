package automa.drools;

import static java.util.stream.Collectors.joining;

import automa.facts.AgendaGroup;
import automa.facts.Rules;
import automa.model.Mistake;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A rule as it is written. */
public record RuleText(RuleSet.Drl source, DrlFile parsed, DrlFile.Part part)
    implements Rules.Rule {
  /** Every rule in these files, in the order written. */
  public static List<RuleText> in(List<RuleSet.Drl> files) {
    List<RuleText> rules = new ArrayList<>();
    for (RuleSet.Drl file : files) {
      DrlFile parsed = DrlFile.of(file.text());
      parsed.all(DrlFile.Kind.RULE).forEach(part -> rules.add(new RuleText(file, parsed, part)));
    }
    return rules;
  }

  /** The file with blanks in place of some rules, so that its lines keep their numbers. */
  public static RuleSet.Drl without(RuleSet.Drl file, Predicate<RuleText> dropped) {
    return file.saying(
        DrlFile.of(file.text())
            .blanked(in(List.of(file)).stream().filter(dropped).map(RuleText::part)));
  }

  public static RuleSet.Drl renamed(RuleSet.Drl file, UnaryOperator<String> newName) {
    StringBuilder text = new StringBuilder(file.text());
    for (RuleText rule : in(List.of(file))) {
      String name = newName.apply(rule.name());
      if (!name.equals(rule.name())) {
        DrlFile.Part old = rule.parts(DrlFile.Kind.NAME).findFirst().orElseThrow();
        int shift = text.length() - file.text().length();
        text.replace(old.start() + shift, old.end() + shift, '"' + name + '"');
      }
    }
    return file.saying(text.toString());
  }

  /** The file with another salience for the rule of this name. Its lines keep their numbers. */
  public static RuleSet.Drl moved(RuleSet.Drl file, String name, int salience) {
    return in(List.of(file)).stream()
        .filter(rule -> rule.name().equals(name))
        .flatMap(rule -> rule.parts(DrlFile.Kind.SALIENCE))
        .findFirst()
        .map(
            old ->
                file.saying(
                    file.text().substring(0, old.start())
                        + (old.start() == old.end() ? " " : "")
                        + "salience "
                        + salience
                        + file.text().substring(old.start(), old.end()).replaceAll("[^\\n]", "")
                        + file.text().substring(old.end())))
        .orElse(file);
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
    return parts(DrlFile.Kind.ATTRIBUTE)
        .filter(each -> each.start() == part.start() && each.value().startsWith(name + "="))
        .map(each -> each.value().substring(name.length() + 1))
        .findFirst();
  }

  /** Those that it extends, the furthest first, and then itself. */
  public List<RuleText> lineage(List<RuleText> all) {
    List<RuleText> lineage = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size() && lineage.size() > i; i++) {
      Optional<String> parent = lineage.get(0).attribute("extends");
      all.stream()
          .filter(rule -> parent.equals(Optional.of(rule.name())))
          .findFirst()
          .ifPresent(rule -> lineage.add(0, rule));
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
    return parts(DrlFile.Kind.CONDITION).map(this::code).map(RuleText::even).toList();
  }

  /** Just as it stands in its file. */
  public String text() {
    return source.text().substring(part.start(), part.end());
  }

  /** Its code, wherever it stands in the flow. */
  public String unplaced() {
    return even(
        parsed
            .blanked(Stream.concat(parts(DrlFile.Kind.COMMENT), parts(DrlFile.Kind.SALIENCE)))
            .substring(part.start(), part.end()));
  }

  /** The whole of it, without comments and with its spacing made even. */
  public String code() {
    return even(code(part));
  }

  /** A mistake at one of its parts. Its name is the message's {0}. */
  Mistake blame(DrlFile.Part where, String key, Object... values) {
    return Mistake.at(
            file(),
            parsed.line(where.start()),
            key,
            Stream.concat(Stream.of(name()), Arrays.stream(values)).toArray())
        .quoting(source.text());
  }

  Stream<DrlFile.Part> parts(DrlFile.Kind kind) {
    return parsed.all(kind, part);
  }

  String code(DrlFile.Part some) {
    return parsed.without(DrlFile.Kind.COMMENT).substring(some.start(), some.end());
  }

  static String even(String code) {
    return code.strip().replaceAll("\\s+", " ");
  }
}
