package automa.app;

import static java.util.Objects.requireNonNull;

import automa.model.Dice;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Plot;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Table;
import automa.store.Locations;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Deals a plot, a location, a complication, the roles and the gangs. */
public record NewGame(SetUp setUp, long seed) {
  public static final String NONE = "none";

  /** What can be chosen or rolled. */
  public enum Part {
    PLOT,
    LOCATION,
    COMPLICATION,
    ATTACKER,
    GANG
  }

  /** A whole table, with each part rolled that is not given. */
  public Table table(Map<Part, String> given) {
    Table sample = setUp.sample().withAutoma(Gang.NOBODY);
    ObjectNode own =
        (ObjectNode) Dice.shuffled(setUp.gangs().valueStream().toList(), seed, -1).get(0);
    Table draft = new DraftEdits(setUp, sample).withGang(Side.PLAYER, own);
    return setUp.opening(deal(draft, given, EnumSet.allOf(Part.class)), true).seeded(seed);
  }

  /** The draft with these parts as given, those others rolled, and the rest as they were. */
  Table deal(Table draft, Map<Part, String> given, Set<Part> rolled) {
    Map<Part, String> now = chosen(draft);
    Map<Part, String> parts = new EnumMap<>(now);
    for (Part part : Part.values()) {
      List<String> choices = new ArrayList<>(choices(part, draft));
      if (given.containsKey(part)) {
        parts.put(part, named(part, given.get(part), choices));
      } else if (rolled.contains(part)) {
        // Rolling one part again should bring something else.
        choices.remove(NONE);
        if (rolled.size() == 1 && choices.size() > 1) {
          choices.remove(now.get(part));
        }
        if (choices.isEmpty() && part == Part.PLOT) {
          throw Refusal.of("plot.none");
        }
        parts.put(
            part,
            choices.isEmpty() ? NONE : Dice.shuffled(choices, seed, part.name().hashCode()).get(0));
      }
    }
    UnaryOperator<String> orEmpty = name -> name.equals(NONE) ? "" : name;
    Function<Part, String> part = each -> requireNonNull(parts.get(each));
    Table table = draft;
    if (given.containsKey(Part.GANG) || rolled.contains(Part.GANG)) {
      JsonNode gang =
          setUp
              .gangs()
              .valueStream()
              .filter(each -> each.path("name").asText().equals(part.apply(Part.GANG)))
              .findFirst()
              .orElseThrow();
      table = new DraftEdits(setUp, table).withGang(Side.AUTOMA, (ObjectNode) gang);
    }
    if (given.containsKey(Part.LOCATION) || rolled.contains(Part.LOCATION)) {
      String name = orEmpty.apply(part.apply(Part.LOCATION));
      table =
          new DraftEdits(setUp, table)
              .withLocation(
                  name.isEmpty() ? "" : setUp.location(name, table.units()).ground().name());
    }
    Side attacker = part.apply(Part.ATTACKER).equals("automa") ? Side.AUTOMA : Side.PLAYER;
    Plot plot =
        Plot.of(
            orEmpty.apply(part.apply(Part.PLOT)),
            orEmpty.apply(part.apply(Part.COMPLICATION)),
            attacker,
            setUp.automa().rules());
    if (!(table.layout() instanceof Layout.Mapped)
        && setUp.automa().rules().needsMap(plot.packs())) {
      throw Refusal.of("plot.needs-map");
    }
    Table plotted =
        table.withMission(table.mission().withPlot(plot.packs().isEmpty() ? Plot.NONE : plot));
    return setUp.staging(plotted, seed).all(plotted);
  }

  /** By their names in a file or an option. */
  List<String> choices(Part part, Table draft) {
    RuleSet rules = setUp.automa().rules();
    List<String> names =
        switch (part) {
          case PLOT -> rules.names(Pack.Kind.PLOTS);
          case LOCATION -> new Locations(rules).names();
          case COMPLICATION -> rules.names(Pack.Kind.COMPLICATIONS);
          case ATTACKER -> List.of("automa", "player");
          case GANG ->
              setUp
                  .gangs()
                  .valueStream()
                  .map(gang -> gang.path("name").asText())
                  .filter(name -> !name.equals(draft.player().name()))
                  .toList();
        };
    return part == Part.ATTACKER || part == Part.GANG
        ? names
        : Stream.concat(names.stream(), Stream.of(NONE)).toList();
  }

  private static String named(Part part, String typed, List<String> choices) {
    return choices.stream()
        .filter(name -> Names.keyword(name).equals(Names.keyword(typed)))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Mistake.of("value.unknown-word", Names.word(part), typed)
                        .mendedBy(Phrase.of("mend.one-of", choices))));
  }

  private Map<Part, String> chosen(Table table) {
    Plot plot = table.mission().plot();
    UnaryOperator<String> orNone = name -> name.isEmpty() ? NONE : name;
    return Map.of(
        Part.PLOT,
        orNone.apply(plot.name()),
        Part.LOCATION,
        setUp.locationOf(table).orElse(NONE),
        Part.COMPLICATION,
        orNone.apply(plot.complication()),
        Part.ATTACKER,
        plot.attacker().key(),
        Part.GANG,
        table.automa().name());
  }
}
