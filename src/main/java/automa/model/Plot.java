package automa.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The scene that a game is played as.
 *
 * @param name of the plot, or empty
 * @param complication its name, or empty
 * @param variants those that the two of them switch on
 */
public record Plot(String name, String complication, Side attacker, List<String> variants) {
  public static final Plot NONE = new Plot("", "", Side.PLAYER, List.of());

  /** The setting in which a plot gives its length. */
  public static final String LAST_TURN = "lastTurn";

  /** A role that is an objective switches on the variant that pursues its kind. */
  public static Plot of(String name, String complication, Side attacker, RuleSet rules) {
    Set<String> variants = new LinkedHashSet<>();
    List<String> kinds = new ArrayList<>();
    for (Pack pack : new Plot(name, complication, attacker, List.of()).own(rules)) {
      variants.addAll(pack.manifest().variants());
      pack.manifest()
          .needs()
          .values()
          .forEach(role -> kinds.addAll(List.of(role.attacker(), role.defender())));
    }
    rules.packs().values().stream()
        .filter(pack -> pack.kind() == Pack.Kind.VARIANTS)
        .filter(pack -> kinds.stream().anyMatch(pack.manifest().objectives()::containsKey))
        .forEach(pack -> variants.add(pack.name()));
    return new Plot(name, complication, attacker, List.copyOf(variants));
  }

  /** The plot's pack and the complication's, as far as these rules have them. */
  public List<Pack> own(RuleSet rules) {
    if (name.isEmpty() && complication.isEmpty()) {
      return List.of();
    }
    return Stream.of(Pack.Kind.PLOTS.id(name), Pack.Kind.COMPLICATIONS.id(complication))
        .flatMap(id -> Stream.ofNullable(rules.packs().get(id)))
        .toList();
  }

  /** The ids of all the packs that it puts on. */
  public Set<String> packs() {
    Set<String> ids = new TreeSet<>();
    if (!name.isEmpty()) {
      ids.add(Pack.Kind.PLOTS.id(name));
    }
    if (!complication.isEmpty()) {
      ids.add(Pack.Kind.COMPLICATIONS.id(complication));
    }
    variants.forEach(variant -> ids.add(Pack.Kind.VARIANTS.id(variant)));
    return ids;
  }

  /** A mistake for each role that too few pieces play. */
  public List<Phrase> lacking(Table table, RuleSet rules) {
    List<Phrase> lacking = new ArrayList<>();
    for (Pack pack : own(rules)) {
      for (Role role : pack.manifest().needs().values()) {
        int found = role.on(table).size();
        if (found < role.count()) {
          lacking.add(
              Phrase.of(
                  "plot.lacks",
                  pack.name(),
                  role.count(),
                  Phrase.of("plot.holder." + Names.word(role.is()), role.count()),
                  role.name(),
                  found));
        }
      }
    }
    return lacking;
  }
}
