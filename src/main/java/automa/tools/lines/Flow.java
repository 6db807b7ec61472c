package automa.tools.lines;

import static java.util.stream.Collectors.joining;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Language;
import automa.model.Names;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Units;
import automa.view.Numbers;
import automa.view.RulesInWords;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules in force with some packs on, in order and in words, for the card and the Rules screen.
 */
public final class Flow implements RulesInWords {
  private static final Pattern SETTING = Pattern.compile("<([\\p{L}\\p{N}_.-]+)>");

  private final RuleSet rules;
  private final Set<String> packs;
  private final Words words;
  private final Words shippedWords;
  private final Numbers numbers;
  private final List<RuleSet.Drl> files;
  private final Map<String, List<RuleText>> byGroup;
  private final Set<String> unedited = new HashSet<>();

  /**
   * One group's rules, highest first.
   *
   * @param behaviour whose they are, or empty for everyone's
   */
  public record Section(String behaviour, AgendaGroup group, List<RuleText> rules) {}

  /**
   * A rule in words.
   *
   * @param title empty when the words are a message that stands alone
   */
  record Wording(String title, String text, String comment) {}

  /** The files are the rule set's own, with or without the rules that are switched off. */
  public Flow(
      RuleSet rules,
      List<RuleSet.Drl> files,
      RuleSet shipped,
      Set<String> packs,
      Language language,
      Units units) {
    this.rules = rules;
    this.packs = packs;
    words = new Words(language, rules, units);
    shippedWords = new Words(language, shipped, units);
    numbers = new Numbers(rules, packs, words);
    this.files = files;
    byGroup =
        RuleText.in(files).stream()
            .filter(RuleText::enabled)
            .collect(Collectors.groupingBy(RuleText::group));
    RuleText.in(shipped.files()).forEach(rule -> unedited.add(rule.unplaced()));
  }

  public Numbers numbers() {
    return numbers;
  }

  /** The rules that are switched and moved with this one, as one line. */
  public List<RuleText> row(RuleText rule) {
    return sections().stream()
        .flatMap(section -> PublishedLines.rows(section.rules()).stream())
        .filter(row -> row.contains(rule))
        .findFirst()
        .orElse(List.of(rule));
  }

  /** What a player knows several rules by. */
  public String label(List<RuleText> row) {
    return row.size() == 1
        ? label(row.get(0))
        : words.say("line.numbered", PublishedLines.number(row.get(0)));
  }

  public List<Section> sections() {
    List<Section> sections = new ArrayList<>();
    Set<String> variants =
        Stream.of(Pack.Kind.VARIANTS, Pack.Kind.PLOTS, Pack.Kind.COMPLICATIONS)
            .flatMap(this::on)
            .map(Pack::id)
            .collect(Collectors.toSet());
    for (AgendaGroup group : AgendaGroup.values()) {
      sections.add(new Section("", group, inForce(group, variants)));
    }
    for (Pack behaviour : on(Pack.Kind.BEHAVIOURS).toList()) {
      Set<String> both =
          Stream.concat(variants.stream(), Stream.of(behaviour.id())).collect(Collectors.toSet());
      for (AgendaGroup group : AgendaGroup.values()) {
        if (!inForce(group, both).equals(inForce(group, variants))) {
          sections.add(new Section(behaviour.name(), group, inForce(group, both)));
        }
      }
    }
    return sections.stream().filter(section -> !section.rules().isEmpty()).toList();
  }

  private Stream<Pack> on(Pack.Kind kind) {
    return packs.stream()
        .sorted()
        .map(rules.packs()::get)
        .filter(pack -> pack != null && pack.kind() == kind);
  }

  private List<RuleText> inForce(AgendaGroup group, Set<String> on) {
    return byGroup.getOrDefault(group.id(), List.of()).stream()
        .filter(rule -> rules.inForce(rule.name(), rule.pack(), group.ordersSteps(), on))
        .sorted(Comparator.comparingInt(RuleText::salience).reversed())
        .toList();
  }

  @Override
  public Words words() {
    return words;
  }

  @Override
  public List<RuleText> inForce() {
    return sections().stream().flatMap(section -> section.rules().stream()).distinct().toList();
  }

  @Override
  public String inBrief(AgendaGroup group) {
    for (Section section : sections()) {
      if (section.group() == group && section.behaviour().isEmpty()) {
        Stream<String> texts = section.rules().stream().map(rule -> wording(rule).text());
        return words.say("log.step", heading(section), texts.collect(joining(" ")));
      }
    }
    return "";
  }

  String heading(Section section) {
    String whose = section.behaviour();
    return (whose.isEmpty() ? "" : words.sayOr("pack." + whose, whose) + " · ")
        + words.say("card." + Names.word(section.group()));
  }

  @Override
  public boolean isShipped(RuleText rule) {
    return unedited.contains(rule.unplaced());
  }

  /** What a player knows a line by. */
  public String label(RuleText rule) {
    Wording wording = wording(rule);
    return wording.title().isEmpty() ? wording.text() : wording.title();
  }

  /**
   * Our words for a rule stand only while it is as we wrote it. One whose shape is not understood
   * is shown by its comment, or else as it is written.
   */
  Wording wording(RuleText rule) {
    String key = "rule." + rule.name();
    if (words.knows(key) && (isShipped(rule) || !words.say(key).equals(shippedWords.say(key)))) {
      Matcher settings = SETTING.matcher(words.say(key));
      String text =
          settings.replaceAll(found -> Matcher.quoteReplacement(numbers.value(found.group(1))));
      return new Wording("", text, "");
    }
    Line line = LineDrl.read(rule).orElse(null);
    if (line != null) {
      LineWording lines = new LineWording(words);
      return new Wording(lines.title(line), lines.sentence(line), rule.comment());
    }
    String comment = rule.comment();
    return RuleWording.of(rule, files, numbers)
        .map(text -> new Wording(rule.name(), text, comment))
        .orElseGet(
            () -> new Wording(rule.name(), comment.isEmpty() ? rule.unplaced() : comment, ""));
  }
}
