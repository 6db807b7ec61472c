package automa.view;

import static java.util.stream.Collectors.joining;

import automa.model.DeclaredSettings;
import automa.model.Layout;
import automa.model.Manifest;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Plot;
import automa.model.Point;
import automa.model.Role;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Span;
import automa.model.Stick;
import automa.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A plot as the player reads it. Jackson writes it as it is.
 *
 * @param aim the first sentence of the goal, to keep in view
 * @param turns how many are left, in words; empty if there is no limit
 * @param setUp what to put where
 * @param taps what the player can do to the plot's pieces
 */
public record Briefing(
    String title,
    String role,
    String story,
    String goal,
    String aim,
    String turns,
    String complication,
    List<String> setUp,
    List<Tap> taps) {
  private static final Pattern BLANK = Pattern.compile("<([\\p{L}\\p{N} _'-]+)>");

  /** Its kind is pick-up or destroy. */
  public record Tap(String kind, String piece, String label) {}

  /** Empty for a table with neither a plot nor a complication. */
  public static Optional<Briefing> of(Table table, RuleSet rules, Words words) {
    Plot plot = table.mission().plot();
    if (plot.own(rules).isEmpty()) {
      return Optional.empty();
    }
    UnaryOperator<String> say = key -> filled(words.sayOr("pack." + key, ""), table, rules, words);
    String role = plot.attacker() == Side.PLAYER ? "attacker" : "defender";
    String title =
        plot.own(rules).stream().map(pack -> label(pack.name(), words)).collect(joining(" · "));
    String complication =
        plot.complication().isEmpty()
            ? ""
            : words.say(
                "log.step",
                label(plot.complication(), words),
                say.apply(plot.complication() + ".about"));
    String goal =
        plot.name().isEmpty() ? words.say("plot.brawl") : say.apply(plot.name() + "." + role);
    return Optional.of(
        new Briefing(
            title,
            words.say("plot.you-are." + role),
            table.notes().isEmpty()
                ? say.apply(plot.name() + ".about")
                : Words.plain(table.notes()),
            goal,
            goal.split("(?<=\\. |。)", 2)[0].strip(),
            turns(table, rules, words),
            complication,
            setUp(table, words),
            taps(table, rules, words)));
  }

  public static String label(String pack, Words words) {
    return words.sayOr("pack." + pack, pack);
  }

  /** A role in angle brackets stands for its pieces, and a setting for its value. */
  private static String filled(String message, Table table, RuleSet rules, Words words) {
    return BLANK
        .matcher(message)
        .replaceAll(
            blank -> {
              String key = blank.group(1);
              List<String> names =
                  table
                      .pieces()
                      .filter(piece -> piece.get(Piece.ROLE).equals(key))
                      .map(Piece::name)
                      .toList();
              Object value = names.isEmpty() ? setting(key, table, rules).orElse(key) : names;
              return Matcher.quoteReplacement(words.say("{0}", value));
            });
  }

  private static Optional<Object> setting(String key, Table table, RuleSet rules) {
    return Optional.ofNullable(rules.declared(table.packs(), Manifest::settings).get(key))
        .map(setting -> new DeclaredSettings(rules, table, table.packs()).value(setting.field()));
  }

  private static String turns(Table table, RuleSet rules, Words words) {
    return setting(Plot.LAST_TURN, table, rules).orElse("") instanceof Integer last
        ? words.say("plot.turns-left", Math.max(0, last + 1 - table.mission().turn()))
        : "";
  }

  /**
   * Those that are told the same are named together. Places are given only until play moves them.
   */
  private static List<String> setUp(Table table, Words words) {
    Map<String, List<Object>> told = new LinkedHashMap<>();
    if (!(table.layout() instanceof Layout.Mapped)) {
      told.put(words.say("plot.by-eye", Stick.SHORT.length(), Stick.LONG.length()), List.of());
    }
    for (Piece piece : Stream.concat(table.features().stream(), table.figures()).toList()) {
      Point at = table.mission().turn() == 1 ? piece.at() : null;
      if (!piece.get(Piece.DEPLOYED).isEmpty()) {
        told.computeIfAbsent(piece.get(Piece.DEPLOYED), unused -> new ArrayList<>())
            .add(
                at == null
                    ? piece.name()
                    : Phrase.of(
                        "plot.at", piece.name(), Span.exactly(at.x()), Span.exactly(at.y())));
      }
    }
    return told.entrySet().stream()
        .map(
            each ->
                each.getValue().isEmpty()
                    ? each.getKey()
                    : words.say("log.step", each.getValue(), each.getKey()))
        .toList();
  }

  private static List<Tap> taps(Table table, RuleSet rules, Words words) {
    List<Tap> taps = new ArrayList<>();
    for (Role role : rules.declared(table.mission().packs(), Manifest::needs).values()) {
      for (Piece piece : role.on(table)) {
        if (!role.tap().isEmpty() && piece.inPlay() && table.mission().attacker() == Side.PLAYER) {
          taps.add(
              new Tap(role.tap(), piece.name(), words.say("plot.tap." + role.tap(), piece.name())));
        }
      }
    }
    return taps;
  }

  /** The story, the goal and the complication, as paragraphs. */
  public List<String> opening() {
    return Stream.of(story, role + " " + goal, complication)
        .filter(line -> !line.isBlank())
        .toList();
  }
}
