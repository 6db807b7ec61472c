package automa.app;

import automa.engine.Deployer;
import automa.model.Change;
import automa.model.Dice;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Location;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Refusal;
import automa.model.Role;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.store.EditReader;
import automa.store.Json;
import automa.view.Briefing;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Puts out the pieces that a table's plot and complication need, and deploys its gangs. */
record Staging(Automa automa, Language language, Location location, long seed) {
  /** Everything afresh, after taking away whatever an earlier plot had put out. */
  Table all(Table given) {
    Table table = cleared(given);
    for (Pack pack : table.mission().plot().own(automa.rules())) {
      for (Role role : pack.manifest().needs().values()) {
        table =
            role.is() == Role.Holder.FEATURE || role.is() == Role.Holder.NEUTRAL
                ? added(table, pack, role)
                : cast(table, pack, role);
      }
    }
    Side attacker = table.mission().attacker();
    return deployed(table, List.of(attacker.other(), attacker));
  }

  private static Table cleared(Table given) {
    Table table = given;
    for (Piece piece : given.pieces().toList()) {
      boolean inAGang = piece instanceof Figure && given.sideOf(piece.name()) != Side.NEUTRAL;
      if (inAGang) {
        Piece own = table.piece(piece.name());
        Piece back = piece.get(Piece.ROLE).isEmpty() ? own : own.withState(State.RESERVE, null);
        table = table.with(back.with(Piece.ROLE, "").with(Piece.DEPLOYED, ""));
      } else if (!piece.get(Piece.ROLE).isEmpty()) {
        table = table.without(piece.name());
      }
    }
    return table;
  }

  /** New pieces, at the location's places of that name. */
  private Table added(Table given, Pack pack, Role role) {
    Words words = words(given);
    List<Point> places = location.places().getOrDefault(role.place(), List.of());
    boolean mapped = given.layout() instanceof Layout.Mapped;
    if (mapped && places.isEmpty()) {
      throw new Refusal(
          Mistake.of("plot.no-place", pack.name(), role.place(), location.ground().name())
              .mendedBy(Names.mend(role.place(), new TreeSet<>(location.places().keySet()))));
    }
    String key = "pack." + pack.name() + "." + role.name();
    Table table = given;
    for (int i = 0; i < role.count(); i++) {
      String name =
          words.sayOr(
              key + "." + (i + 1),
              words.sayOr(key, role.name()) + (role.count() > 1 ? " " + (i + 1) : ""));
      ObjectNode entry = Json.object().put("name", name).put("role", role.name());
      entry.put("deployed", words.sayOr("spot." + role.place(), role.place()));
      entry.setAll(role.is() == Role.Holder.FEATURE ? Json.object().put("uses", 0) : Json.object());
      entry.setAll((ObjectNode) Json.tree(role.keys()));
      boolean waits = entry.path("reserve").asBoolean();
      String list = role.is() == Role.Holder.FEATURE ? "features" : "neutrals";
      table =
          Change.applyAll(
              new EditReader(automa.rules(), table)
                  .add(list, List.of(entry.put("reserve", true)))
                  .changes(),
              table);
      if (!waits) {
        // The gangs are yet to be deployed, so they are in nobody's way.
        Table ground = table.withAutoma(Gang.NOBODY).withPlayer(Gang.NOBODY);
        Change enter = new Change.Enter(name, "", mapped ? places.get(i % places.size()) : null);
        table = Change.applyAll(automa.planner().checked(List.of(enter), ground), table);
      }
    }
    return table;
  }

  /** Figures of a gang, of the likeliest rank that it has. */
  private Table cast(Table given, Pack pack, Role role) {
    List<Figure> able = new ArrayList<>();
    for (Rank rank : role.ranks()) {
      for (Piece piece : Dice.shuffled(role.among(given), seed, role.name().hashCode())) {
        if (piece instanceof Figure figure
            && figure.rank() == rank
            && figure.inPlay()
            && figure.get(Piece.ROLE).isEmpty()) {
          able.add(figure);
        }
      }
    }
    if (able.size() < role.count()) {
      throw Refusal.of(
          "plot.no-cast",
          Briefing.label(pack.name(), words(given)),
          role.count(),
          role.ranks(),
          Phrase.of("plot.gang." + Names.word(role.is())));
    }
    Table table = given;
    for (Figure figure : able.subList(0, role.count())) {
      ObjectNode keys = ((ObjectNode) Json.tree(role.keys())).put("role", role.name());
      // It may have no place yet, so it is edited as one that waits.
      Table waiting = table.with(figure.withState(State.RESERVE, 0));
      boolean waits = keys.path("reserve").asBoolean();
      Piece edited =
          Change.applyAll(
                  new EditReader(automa.rules(), waiting).edit(figure.name(), keys).changes(),
                  waiting)
              .piece(figure.name());
      table =
          table.with(
              waits
                  ? edited.with(Piece.DEPLOYED, words(given).say("spot.reserve"))
                  : edited.withState(State.RESERVE, null).with(Piece.AT, figure.at()));
    }
    return table;
  }

  /** The protagonist and those with a role come first, so that the others can go by them. */
  Table deployed(Table given, List<Side> sides) {
    List<Figure> figures = new ArrayList<>();
    Comparator<Figure> order =
        Comparator.comparing((Figure figure) -> figure.get(Piece.ROLE).isEmpty())
            .thenComparing(Figure::rank, Comparator.reverseOrder());
    sides.forEach(side -> given.gang(side).inPlay().stream().sorted(order).forEach(figures::add));
    Table table =
        given.withEach(
            figure ->
                figures.contains(figure) ? (Figure) figure.withState(State.RESERVE, 0) : figure);
    Deployer deployer = new Deployer(automa.planner(), location);
    for (Figure figure : figures) {
      Deployer.Spot spot = deployer.spot(table, figure.name());
      // By eye the player deploys their own gang.
      boolean told = table.sideOf(figure.name()) == Side.AUTOMA;
      table =
          table.with(
              figure
                  .withPostAt(figure.at(), spot.at())
                  .with(Piece.DRAGGED, false)
                  .with(Piece.DEPLOYED, told ? words(table).say(spot.words()) : ""));
    }
    return table;
  }

  private Words words(Table table) {
    return automa.words(language, table.units());
  }
}
