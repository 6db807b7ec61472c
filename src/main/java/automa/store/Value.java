package automa.store;

import automa.model.Length;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Rank;
import automa.model.Refusal;
import automa.model.Stick;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One value of a file, to be read as some type. A value that is absent or wrong reads as empty, and
 * a wrong one is noted, so reading goes on and finds the other mistakes.
 *
 * @param label what messages call it: its key, or its list's
 */
public record Value(String label, int line, Node node, Mistakes mistakes) {
  private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d+, ?\\d+ ?[a-z\"]*");
  private static final Pattern NOT_FINITE = Pattern.compile("[+-]?\\.?(inf|infinity|nan)");
  private static final Set<String> YES = Set.of("true", "yes", "on", "y");
  private static final Set<String> NO = Set.of("false", "no", "off", "n");
  private static final Map<String, Rank> JAPANESE_RANKS =
      Map.of("主演", Rank.PROTAGONIST, "助演", Rank.BRUISER, "エキストラ", Rank.EXTRA);

  public static Value of(String label, Node node, Mistakes mistakes) {
    return new Value(label, node.line(), node, mistakes);
  }

  /** Reads what a program has built, and refuses it if it has mistakes. */
  public static <T> T read(JsonNode tree, Function<Value, T> reader) {
    Mistakes mistakes = new Mistakes("");
    T read = reader.apply(of("table", JsonTreeParser.node(tree), mistakes));
    mistakes.refuseIfAny();
    return read;
  }

  public boolean absent() {
    return node.absent();
  }

  /** Absent, or a list or mapping with nothing in it. */
  public boolean empty() {
    return absent()
        || (node instanceof Node.Items list && list.items().isEmpty())
        || (node instanceof Node.Entries mapping && mapping.entries().isEmpty());
  }

  public boolean isMapping() {
    return node instanceof Node.Entries;
  }

  public boolean is(String keyword) {
    return node instanceof Node.Text text && Names.key(text.text()).equals(keyword);
  }

  /** Notes a mistake here. The message's {0} is the label. */
  public <T> Optional<T> wrong(@Nullable Phrase mend, String key, Object... values) {
    List<Object> all = new ArrayList<>(List.of(label));
    all.addAll(List.of(values));
    mistakes.add(line, new Phrase(key, all), mend);
    return Optional.empty();
  }

  /** The name if it fits here, and otherwise a mistake whose {1} it is. */
  Optional<String> allow(String name, boolean fits, String otherwise) {
    return fits ? Optional.of(name) : wrong(null, otherwise, name);
  }

  /** Past a limit there is no point in reading on. */
  Refusal overLimit(String key, int limit) {
    return mistakes.fatal(line, Phrase.of(key, limit), null);
  }

  public Value required() {
    if (absent()) {
      wrong(null, "value.missing");
    }
    return this;
  }

  public Optional<String> text() {
    if (node instanceof Node.Text text) {
      return absent() ? Optional.empty() : Optional.of(Names.tidy(text.text()));
    }
    return wrong(Phrase.of("mend.quote"), "value.not-text");
  }

  /** The text, or the empty one. */
  String typed() {
    return text().orElse("");
  }

  /** A required name. A character called Null is still called Null. */
  public Optional<String> name() {
    return node instanceof Node.Text text && text.text().equalsIgnoreCase("null")
        ? Optional.of(text.text())
        : required().text();
  }

  public Optional<Boolean> flag() {
    Optional<String> word = text().map(Names::key);
    if (word.isPresent() && !YES.contains(word.get()) && !NO.contains(word.get())) {
      return wrong(
          Phrase.of("mend.one-of", List.of("true", "false")), "value.not-flag", word.get());
    }
    return word.map(YES::contains);
  }

  public <E extends Enum<E>> Optional<E> choice(Class<E> type) {
    return choice(List.of(type.getEnumConstants()));
  }

  /** One of some words, or of an enum's constants. */
  public <T> Optional<T> choice(Collection<T> all) {
    return choice(all, "value.unknown-word");
  }

  /** The same, with its own message for any other word. */
  <T> Optional<T> choice(Collection<T> all, String otherwise) {
    String typed = text().orElse(null);
    if (typed == null) {
      return Optional.empty();
    }
    for (T each : all) {
      if (Names.keyword(each.toString()).equals(Names.keyword(typed))
          || each.equals(JAPANESE_RANKS.get(Names.key(typed)))) {
        return Optional.of(each);
      }
    }
    return wrong(Names.mend(typed, all.stream().map(Names::word).toList()), otherwise, typed);
  }

  public Optional<Double> number() {
    Optional<Length> amount = amount("value.not-number");
    return amount.filter(length -> length.units() != null || length.stick() != null).isPresent()
        ? wrong(null, "value.not-number", typed())
        : amount.map(Length::amount);
  }

  public Optional<Integer> whole(int least, int most) {
    Optional<Double> read = number();
    double number = read.orElse(0.0);
    if (number != Math.rint(number)) {
      return wrong(null, "value.fraction", typed());
    }
    if (read.isPresent() && (number < least || number > most)) {
      return wrong(null, number < least ? "value.too-small" : "limit.number", typed(), least, most);
    }
    return read.map(Double::intValue);
  }

  /** Any whole number that --seed takes. */
  public Optional<Long> seed() {
    String typed = Names.narrow(typed());
    return typed.matches("-?\\d{1,19}")
        ? Optional.of(new BigInteger(typed).longValue())
        : count().map(Integer::longValue);
  }

  public Optional<Integer> count() {
    return whole(0, Limits.NUMBER);
  }

  public Optional<Length> length() {
    Optional<Length> length = amount("value.not-length");
    double amount = length.map(Length::amount).orElse(0.0);
    if (amount < 0) {
      return wrong(null, "value.negative-length", typed());
    }
    return amount > Limits.LENGTH ? wrong(null, "limit.length", typed(), Limits.LENGTH) : length;
  }

  /** Any finite number or length, negative ones too. */
  public Optional<Length> amount(String otherwise) {
    String typed = text().orElse(null);
    if (typed == null) {
      return Optional.empty();
    }
    Optional<Length> length = Length.parse(typed);
    String plain = Names.key(typed);
    if (NOT_FINITE.matcher(plain).matches()
        || length.filter(each -> Double.isInfinite(each.amount())).isPresent()) {
      return wrong(null, "value.not-finite", typed);
    }
    if (DECIMAL_COMMA.matcher(plain).matches()) {
      return wrong(decimalPoint(plain), "value.decimal-comma", typed);
    }
    List<String> sticks = Stream.of(Stick.values()).map(Names::word).toList();
    return length.or(() -> wrong(Names.didYouMean(typed, sticks).orElse(null), otherwise, typed));
  }

  public static Phrase decimalPoint(String typed) {
    return Phrase.of("mend.decimal-point", typed.replaceFirst(", ?", "."));
  }

  public Value labelled(String other) {
    return new Value(other, line, node, mistakes);
  }

  /** The same place in the file, holding other text. */
  public Value saying(String text) {
    return new Value(label, line, new Node.Text(text, false, line), mistakes);
  }

  public List<Value> items() {
    if (node instanceof Node.Items list) {
      return list.items().stream().map(item -> of(label, item, mistakes)).toList();
    }
    if (!absent()) {
      wrong(Phrase.of("mend.list"), "value.not-list");
    }
    return List.of();
  }

  /** Those of the items that can be read. */
  public <T> List<T> items(Function<Value, Optional<T>> read) {
    return items().stream().flatMap(item -> read.apply(item).stream()).toList();
  }

  public <T> List<T> words(Function<Value, Optional<T>> read) {
    return words().stream().flatMap(item -> read.apply(item).stream()).toList();
  }

  /** A list of words, where a lone word will do for a list of one. */
  public List<Value> words() {
    return node instanceof Node.Text && !absent() ? List.of(this) : items();
  }

  public Fields fields(String... keys) {
    return Fields.of(this, List.of(keys));
  }

  /** The values of a mapping whose keys may be any names. */
  public List<Value> entries() {
    return Fields.entries(this, key -> true);
  }

  /** One value of a mapping, whatever its other keys are. */
  Optional<Value> entry(String key) {
    return Fields.entries(this, any -> false).stream()
        .filter(each -> each.isUnder(key))
        .findFirst();
  }

  boolean isUnder(String key) {
    return Names.keyword(label).equals(Names.keyword(key));
  }
}
