package automa.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import automa.drools.SettingsRead;
import automa.facts.AgendaGroup;
import automa.model.Language;
import automa.model.Length;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Rank;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Setting;
import automa.model.Span;
import automa.model.Text;
import automa.model.Units;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says phrases in one language. A message that it lacks is taken from the other. */
public final class Words {
  private static final Map<Language, Map<String, String>> OWN = new ConcurrentHashMap<>();
  private static final Pattern BREAKS = Pattern.compile("[\\t\\r\\n\\u2028\\u2029]+");
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\ufffe\\uffff\\u202a-\\u202e\\u2066-\\u2069]");
  private static final List<String> EIGHTHS = List.of("", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞");

  private final Language language;
  private final @Nullable Scale scale;
  private final @Nullable RuleSet rules;

  /** The program's own words, for use before any rules are read. */
  public Words(Language language) {
    this.language = language;
    rules = null;
    scale = null;
  }

  /** With the messages of a rule set too, and lengths in this table's units. */
  public Words(Language language, RuleSet rules, Units units) {
    this.language = language;
    this.rules = rules;
    scale = new Scale(rules.settings(), units);
  }

  /** Whether a number behind a fight's modifiers or results is still to be checked. */
  public boolean fightsAreAssumed() {
    return rules != null
        && assumedSettings(rules)
            .anyMatch(SettingsRead.by(rules.files(), AgendaGroup.MODIFIER, AgendaGroup.RESULT));
  }

  /** The same, of any of the game's numbers. */
  public boolean restsOnAssumptions() {
    return rules != null
        && (assumedSettings(rules).findAny().isPresent()
            || rules.builtIn().values().stream().anyMatch(Setting::assumed));
  }

  private static Stream<String> assumedSettings(RuleSet rules) {
    return rules.game().settings().values().stream().filter(Setting::assumed).map(Setting::key);
  }

  public Scale scale() {
    return requireNonNull(scale);
  }

  /** The program's own messages whose keys begin this way, unformatted. */
  public Map<String, String> family(String start) {
    Map<String, String> family = new TreeMap<>(OWN.computeIfAbsent(language, Words::load));
    family.keySet().removeIf(key -> !key.startsWith(start));
    return family;
  }

  public boolean knows(String key) {
    return message(key).isPresent();
  }

  /** A message that a pack need not have. */
  public String sayOr(String key, String otherwise) {
    return knows(key) ? say(key) : otherwise;
  }

  public String say(String key, Object... values) {
    return say(Phrase.of(key, values));
  }

  /** A key that no language has is taken as the words themselves. */
  public String say(Phrase phrase) {
    String message = message(phrase.key()).orElse(phrase.key());
    if (message.indexOf('{') < 0) {
      return plain(message);
    }
    try {
      return plain(
          Phrase.pattern(message).format(phrase.values().stream().map(this::value).toArray()));
    } catch (IllegalArgumentException e) {
      // A user's message that does not fit its values is still better shown than lost.
      return plain(message);
    }
  }

  /** Several sentences as one paragraph. */
  public String say(List<Phrase> phrases) {
    return phrases.stream().map(this::say).collect(joining(language == Language.JA ? "" : " "));
  }

  public String say(Mistake mistake) {
    String place = mistake.file() + (mistake.line() > 0 ? ":" + mistake.line() : "");
    List<Phrase> sentences =
        Stream.of(mistake.cause(), mistake.mend()).filter(Objects::nonNull).toList();
    String source = mistake.source().isEmpty() ? "" : "\n    " + plain(mistake.source());
    return plain(place.isEmpty() ? "" : place + ": ") + say(sentences) + source;
  }

  /** Users' text must not be able to move a terminal's cursor or start a line of its own. */
  public static String plain(String text) {
    return CONTROLS.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
  }

  private Optional<String> message(String key) {
    Map<Language, Map<String, String>> theirs = rules == null ? Map.of() : rules.messages();
    return Stream.of(language, language == Language.EN ? Language.JA : Language.EN)
        .flatMap(
            in ->
                Stream.of(theirs.getOrDefault(in, Map.of()), OWN.computeIfAbsent(in, Words::load)))
        .flatMap(words -> Stream.ofNullable(words.get(key)))
        .findFirst();
  }

  private Object value(Object value) {
    if (value instanceof Length length) {
      return tape(scale().of(length));
    }
    if (value instanceof Span span) {
      if (span.far()) {
        return say("length.far");
      }
      if (span.unbounded()) {
        return say("length.over", tape(span.least()));
      }
      return span.exact()
          ? tape(span.least())
          : say("length.between", tape(span.least()), tape(span.most()));
    }
    if (value instanceof Rank rank) {
      return say("rank." + Names.word(rank));
    }
    if (value instanceof Text text) {
      return text.in(language);
    }
    if (value instanceof Mistake mistake) {
      return say(mistake);
    }
    if (value instanceof Phrase phrase) {
      return say(phrase);
    }
    if (value instanceof List<?> several) {
      return several.stream()
          .map(each -> String.valueOf(value(each)))
          .collect(joining(language == Language.JA ? "、" : ", "));
    }
    return value;
  }

  /** As a tape shows it: to the millimetre, or to the eighth of an inch. */
  private String tape(double length) {
    if (scale().units() == Units.CM) {
      return BigDecimal.valueOf(Math.round(length * 10), 1).stripTrailingZeros().toPlainString()
          + " cm";
    }
    long eighths = Math.round(length * 8);
    String whole = eighths > 0 && eighths < 8 ? "" : Long.toString(eighths / 8);
    return say("length.inches", whole + EIGHTHS.get((int) (eighths % 8)), eighths);
  }

  private static Map<String, String> load(Language language) {
    Properties words = new Properties();
    for (String part : List.of("", "rules_")) {
      String file = "/automa/words/" + part + language.code() + ".properties";
      try (Reader in =
          new InputStreamReader(Words.class.getModule().getResourceAsStream(file), UTF_8)) {
        words.load(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return words.stringPropertyNames().stream()
        .collect(Collectors.toUnmodifiableMap(key -> key, words::getProperty));
  }
}
