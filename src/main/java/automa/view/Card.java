package automa.view;

import static java.util.Objects.requireNonNull;

import automa.facts.AgendaGroup;
import automa.format.MemoryWriter;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Pack;
import automa.model.Parts;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.model.State;
import automa.model.Units;
import automa.packs.Shipped;
import automa.rulebook.RuleText;
import automa.words.Language;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** The rules in force and their numbers, as one printable sheet. */
public final class Card {
  private static final Pattern SETTING = Pattern.compile("<([\\p{L}\\p{N}_.-]+)>");

  /** These need no telling while they are as we wrote them. */
  private static final Set<AgendaGroup> IN_THE_BOOK =
      EnumSet.of(
          AgendaGroup.CALL,
          AgendaGroup.MODIFIER,
          AgendaGroup.RESULT,
          AgendaGroup.LEAVE_MELEE,
          AgendaGroup.ROUGH,
          AgendaGroup.MORALE_DICE,
          AgendaGroup.FLIGHT,
          AgendaGroup.NEW_TURN,
          AgendaGroup.GAME_END);

  private final RuleSet rules;
  private final RuleSet shipped;
  private final Set<String> packs;
  private final Language language;
  private final Words words;
  private final Map<String, String> numbers = new LinkedHashMap<>();
  private final Set<String> unedited = new HashSet<>();
  private final StringBuilder body = new StringBuilder();

  private Card(RuleSet rules, RuleSet shipped, Set<String> packs, Language language, Units units) {
    this.rules = rules;
    this.shipped = shipped;
    this.packs = packs;
    this.language = language;
    words = new Words(language, rules, units);
    RuleText.in(shipped.files()).forEach(rule -> unedited.add(rule.code()));
    Parts.of(rules.settings())
        .forEach((key, value) -> Stream.ofNullable(value).forEach(each -> flatten(key, each)));
  }

  public static String html(
      RuleSet rules, RuleSet shipped, Set<String> packs, Language language, Units units) {
    return new Card(rules, shipped, packs, language, units).page();
  }

  private String page() {
    Map<Boolean, List<Pack>> on =
        packs.stream()
            .sorted()
            .map(rules.packs()::get)
            .filter(Objects::nonNull)
            .collect(Collectors.partitioningBy(pack -> pack.kind() == Pack.Kind.VARIANTS));
    Set<String> variants =
        requireNonNull(on.get(true)).stream().map(Pack::id).collect(Collectors.toSet());
    List<RuleText> all =
        RuleText.in(rules.files()).stream()
            .filter(RuleText::enabled)
            .sorted(Comparator.comparingInt(RuleText::salience).reversed())
            .toList();
    for (AgendaGroup group : AgendaGroup.values()) {
      section("", group, inForce(all, group, variants));
    }
    for (Pack behaviour : requireNonNull(on.get(false))) {
      for (AgendaGroup group : AgendaGroup.values()) {
        List<RuleText> lines =
            inForce(
                all,
                group,
                Stream.concat(variants.stream(), Stream.of(behaviour.id()))
                    .collect(Collectors.toSet()));
        if (!lines.equals(inForce(all, group, variants))) {
          section(words.sayOr("pack." + behaviour.name(), behaviour.name()) + " · ", group, lines);
        }
      }
    }
    declared();
    body.append("<h2>")
        .append(text(words.say("card.numbers")))
        .append("</h2><p class=\"numbers\">");
    numbers.forEach((key, value) -> number(words.sayOr("card.number." + key, key), value));
    Map<String, List<Setting>> byNote =
        rules.declared(packs, Manifest::settings).values().stream()
            .collect(
                Collectors.groupingBy(
                    setting -> words.say("{0}", notes(setting)),
                    LinkedHashMap::new,
                    Collectors.toList()));
    byNote.forEach(
        (note, settings) -> {
          body.append("</p><p class=\"numbers\"><i>").append(text(note)).append("</i> ");
          settings.forEach(
              setting -> number(words.say("setting." + setting.slot().key()), value(setting)));
        });
    double points = CardFit.points(body.toString());
    return Shipped.text("card.html")
        .replace("$LANG", language.code())
        .replace("$SIZE", String.format(Locale.ROOT, "%.2fpt", points))
        .replace("$TITLE", text(words.say("card.title")))
        .replace("$CREDIT", text(words.say("card.credit")))
        .replace("$BODY", body + "</p>");
  }

  private void number(String label, String value) {
    body.append("<span>")
        .append(text(label))
        .append(" <b>")
        .append(text(value))
        .append("</b></span> ");
  }

  /** A setting's label, with whatever says that it needs checking against the book. */
  static String label(Setting setting, Words words) {
    List<Phrase> notes = notes(setting);
    Phrase label = Phrase.of("setting." + setting.slot().key());
    return words.say(notes.isEmpty() ? label : Phrase.of("card.noted", label, notes));
  }

  private static List<Phrase> notes(Setting setting) {
    List<Phrase> notes = new ArrayList<>();
    if (setting.standing() == Setting.Standing.ASSUMED) {
      notes.add(Phrase.of("card.assumed"));
    }
    if (!setting.page().isEmpty()) {
      notes.add(Phrase.of("card.page", setting.page()));
    }
    return notes;
  }

  private void declared() {
    List<Phrase> lines = new ArrayList<>();
    for (State state : rules.declared(packs, Manifest::states).values()) {
      lines.add(
          Phrase.of(
              state.turns() > 0
                  ? "card.state.turns"
                  : state.untilActivation() ? "card.state.activation" : "card.state.cleared",
              Phrase.of("state." + state.name()),
              state.turns()));
    }
    for (RuleQuestion question : rules.declared(packs, Manifest::questions).values()) {
      lines.add(
          Phrase.of(
              "card.question." + Names.word(question.lasts()),
              Phrase.of("question." + question.name(), "…")));
    }
    if (!lines.isEmpty()) {
      body.append("<h2>").append(text(words.say("card.declared"))).append("</h2><ol>\n");
      lines.forEach(line -> body.append("<li>").append(text(words.say(line))).append("</li>\n"));
      body.append("</ol>");
    }
  }

  private String value(Setting setting) {
    Object value =
        requireNonNull(
            setting.slot().usual() instanceof Length
                ? setting.slot().initial(words.scale(), null)
                : MemoryWriter.plain(requireNonNull(setting.slot().usual())));
    return value instanceof Boolean flag
        ? words.say(flag ? "ask.yes" : "ask.no")
        : words.say("{0}", value);
  }

  private List<RuleText> inForce(List<RuleText> all, AgendaGroup group, Set<String> on) {
    return all.stream()
        .filter(
            rule ->
                rule.group().equals(group.id())
                    && rules.inForce(rule.name(), rule.pack(), group.ordersSteps(), on))
        .toList();
  }

  private void section(String whose, AgendaGroup group, List<RuleText> lines) {
    boolean plain =
        IN_THE_BOOK.contains(group)
            && lines.stream().allMatch(rule -> unedited.contains(rule.code()));
    if (!lines.isEmpty() && !plain) {
      body.append("<h2>")
          .append(text(whose + words.say("card." + Names.word(group))))
          .append("</h2><ol>\n");
      lines.forEach(rule -> body.append(line(rule)).append('\n'));
      body.append("</ol>");
    }
  }

  /** Our words for a rule stand only while it is as we wrote it. Otherwise it speaks for itself. */
  private String line(RuleText rule) {
    String key = "rule." + rule.name();
    boolean ours = unedited.contains(rule.code());
    boolean reworded = !words.say(key).equals(new Words(language, shipped, Units.CM).say(key));
    String mark = ours ? "<li>" : "<li class=\"house\">";
    if (words.knows(key) && (ours || reworded)) {
      return mark
          + text(
              SETTING
                  .matcher(words.say(key))
                  .replaceAll(found -> Matcher.quoteReplacement(setting(found.group(1)))))
          + "</li>";
    }
    return mark
        + "<b>"
        + text(rule.name())
        + ".</b> "
        + text(
            new RuleWording(words, this::setting)
                .of(
                    rule.lineage(RuleText.in(rules.files())).stream()
                        .flatMap(each -> each.conditions().stream())
                        .toList(),
                    rule.consequence()))
        + (rule.comment().isEmpty() ? "" : " <i>" + text(rule.comment()) + "</i>")
        + "</li>";
  }

  private String setting(String key) {
    return Optional.ofNullable(rules.known(packs, Manifest::settings, key))
        .map(this::value)
        .orElse(numbers.getOrDefault(key, key));
  }

  private static String text(String plain) {
    return StringEscapeUtils.escapeXml11(plain);
  }

  private void flatten(String key, Object value) {
    String start = key.isEmpty() ? "" : key + ".";
    if (value instanceof Map<?, ?> map && map.containsKey(words.scale().units())) {
      flatten(key, requireNonNull(map.get(words.scale().units())));
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((each, inner) -> flatten(start + Names.word((Enum<?>) each), inner));
    } else if (value instanceof Record group && !(value instanceof Length)) {
      Parts.of(group).forEach((name, inner) -> flatten(start + name, inner));
    } else if (value instanceof Boolean flag) {
      numbers.put(key, words.say(flag ? "ask.yes" : "ask.no"));
    } else if (value.equals(Integer.MAX_VALUE)) {
      numbers.put(key, words.say("card.no-limit"));
    } else {
      numbers.put(
          key,
          words.say(
              "{0}",
              value instanceof Set<?> set
                  ? set.stream().sorted(Comparator.comparing(Object::toString)).toList()
                  : value));
    }
  }
}
