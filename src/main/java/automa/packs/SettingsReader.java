package automa.packs;

import automa.format.Fields;
import automa.format.Node;
import automa.format.Value;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Rank;
import automa.model.Scale;
import automa.model.Settings;
import automa.model.Span;
import automa.model.Stick;
import automa.model.Units;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads game.yaml. */
final class SettingsReader {
  /** Those of any manifest, and the numbers that only game.yaml has. */
  static final List<String> KEYS =
      Stream.concat(
              Stream.of(
                  "sticks",
                  "move",
                  "base",
                  "contact",
                  "slack",
                  "quality",
                  "dice",
                  "chiJump",
                  "rally",
                  "features",
                  "attack",
                  "shooting",
                  "throwing",
                  "assumed",
                  "confirmed",
                  "salience"),
              Stream.of(ManifestReader.KEYS))
          .toList();

  private static final Length NO_LENGTH = Length.of(0);

  private SettingsReader() {}

  /** A setting that the upper file leaves out keeps its value from the lower. */
  static Node overlay(Node lower, Node upper) {
    if (upper instanceof Node.Text text && text.blank()) {
      return lower;
    }
    if (!(lower instanceof Node.Entries below && upper instanceof Node.Entries above)) {
      return upper;
    }
    Map<String, Node.Entry> inherited = new LinkedHashMap<>();
    below.entries().forEach(entry -> inherited.put(Names.keyword(entry.key()), entry));
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : above.entries()) {
      Node.Entry old = inherited.remove(Names.keyword(entry.key()));
      Node value = old == null ? entry.value() : overlay(old.value(), entry.value());
      entries.add(new Node.Entry(entry.key(), entry.line(), value));
    }
    entries.addAll(inherited.values());
    return new Node.Entries(entries, upper.line());
  }

  static Settings read(Value document) {

    Fields all = Fields.of(document, KEYS);
    Fields shooting = all.get("shooting").fields("fromMelee", "intoMelee");
    Value most = all.get("attack").fields("maxActions").get("maxActions");
    Settings settings =
        new Settings(
            each(
                all.get("sticks"),
                Units.class,
                set -> each(set, Stick.class, SettingsReader::stick)),
            length(all.get("move")),
            perUnits(all.get("base")),
            perUnits(all.get("contact")),
            perUnits(all.get("slack")),
            each(all.get("quality"), Rank.class, quality -> quality.quality().orElse(0)),
            dice(all.get("dice")),
            chiJump(all.get("chiJump")),
            rally(all.get("rally")),
            new Settings.Features(few(all.get("features").fields("useCost").get("useCost"))),
            new Settings.Attack(
                most.is("none") ? Integer.MAX_VALUE : most.whole(1, Limits.NUMBER).orElse(1)),
            new Settings.Shooting(flag(shooting.get("fromMelee")), flag(shooting.get("intoMelee"))),
            new Settings.Throwing(length(all.get("throwing").fields("range").get("range"))),
            null);
    document.mistakes().refuseIfAny();
    return settings;
  }

  /** Notes each stick that is longer than the next, at the place where the sticks were written. */
  static void checkOrder(Settings settings, Value written) {
    Stick[] sticks = Stick.values();
    for (Units units : Units.values()) {
      Scale scale = new Scale(settings, units);
      for (int i = 1; i < sticks.length; i++) {
        double shorter = Span.snap(scale.of(new Length(0, null, sticks[i - 1])));
        double longer = Span.snap(scale.of(new Length(0, null, sticks[i])));
        if (shorter > longer) {
          written.wrong(
              null,
              "settings.stick-order",
              Phrase.of("page.choice." + Names.word(sticks[i - 1])),
              shorter,
              Phrase.of("page.choice." + Names.word(sticks[i])),
              longer,
              Names.word(units));
        }
      }
    }
  }

  private static Settings.Dice dice(Value value) {
    Fields dice = value.fields("protagonist", "bruiser", "extraNear", "extraFar", "near");
    return new Settings.Dice(
        few(dice.get("protagonist")),
        few(dice.get("bruiser")),
        few(dice.get("extraNear")),
        few(dice.get("extraFar")),
        length(dice.get("near")));
  }

  private static Settings.ChiJump chiJump(Value value) {
    Fields jump = value.fields("distance", "chi", "ranks");
    Set<Rank> ranks = EnumSet.noneOf(Rank.class);
    jump.get("ranks").words().forEach(rank -> rank.choice(Rank.class).ifPresent(ranks::add));
    return new Settings.ChiJump(
        length(jump.get("distance")), jump.get("chi").count().orElse(0), Set.copyOf(ranks));
  }

  private static Settings.Rally rally(Value value) {
    Fields rally =
        value.fields(
            "minChi", "chi", "actionCost", "pointsPerExtra", "extraActions", "activatesExtras");
    return new Settings.Rally(
        rally.get("minChi").count().orElse(0),
        rally.get("chi").count().orElse(0),
        few(rally.get("actionCost")),
        rally.get("pointsPerExtra").whole(1, Limits.NUMBER).orElse(1),
        few(rally.get("extraActions")),
        flag(rally.get("activatesExtras")));
  }

  /** One length for each of the units, or one for both. */
  private static Map<Units, Length> perUnits(Value value) {
    return value.isMapping()
        ? each(value, Units.class, SettingsReader::length)
        : Map.of(Units.CM, length(value), Units.IN, length(value));
  }

  private static <E extends Enum<E>, T> Map<E, T> each(
      Value value, Class<E> keys, Function<Value, T> read) {
    List<E> constants = List.of(keys.getEnumConstants());
    Fields fields = Fields.of(value, constants.stream().map(Names::word).toList());
    Map<E, T> found = new EnumMap<>(keys);
    constants.forEach(key -> found.put(key, read.apply(fields.get(Names.word(key)))));
    return Collections.unmodifiableMap(found);
  }

  private static Length stick(Value value) {
    Length length = length(value);
    return length.stick() == null
        ? length
        : value.<Length>wrong(null, "settings.stick-of-stick").orElse(NO_LENGTH);
  }

  private static Length length(Value value) {
    return value.length().orElse(NO_LENGTH);
  }

  private static int few(Value value) {
    return value.whole(0, Limits.ACTIONS).orElse(0);
  }

  private static boolean flag(Value value) {
    return value.flag().orElse(false);
  }
}
