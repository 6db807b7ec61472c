package automa.app;

import automa.engine.GameState;
import automa.engine.Outcome;
import automa.model.Change;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Language;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Rank;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.State;
import automa.model.Stick;
import automa.model.Table;
import automa.model.Units;
import automa.store.Mistakes;
import automa.view.Button;
import automa.view.Scene;
import automa.view.SceneWriter;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One activation with no set-up, on a table of stand-ins. */
public record QuickAsk(Automa automa, Language language) {
  /** The kinds of enemy to choose from. */
  public static final List<String> KINDS = List.of("extra", "shooter", "bruiser", "protagonist");

  /** What may also be so of it. */
  public static final List<String> STATES =
      List.of("prone", "armed", "low-chi", "no-chi", "inches");

  private static final int CHI = 6;
  private static final int EXTRAS = 4;

  public Outcome start(String chosen, Collection<String> ticked, long seed) {
    String kind = Mistakes.oneOf("kind", chosen, KINDS);
    List<String> states =
        ticked.stream().map(state -> Mistakes.oneOf("kind", state, STATES)).toList();
    Words words = new Words(language);
    Figure actor =
        figure(kind, words.say("quick.the." + kind), states.contains("armed"))
            .marked(State.PRONE, states.contains("prone"));
    Stream<Figure> extras =
        IntStream.rangeClosed(1, actor.rank() == Rank.PROTAGONIST ? EXTRAS : 0)
            .mapToObj(i -> figure("extra", words.say("page.kind.extra") + " " + i, true));
    String nearest = words.say("quick.nearest");
    String other = words.say("quick.other");
    Feature scenery = Feature.of(words.say("quick.scenery"), FeatureKind.PROP);
    Feature throwables = Feature.of(words.say("quick.throwables"), FeatureKind.THROWABLES);
    Units units = states.contains("inches") ? Units.IN : Units.CM;
    Stream<Figure> ours = Stream.concat(Stream.of(actor), extras);
    Table table = table(units, ours, Stream.of(nearest, other), List.of(scenery, throwables));
    int spent = states.contains("no-chi") ? CHI : states.contains("low-chi") ? CHI / 2 : 0;
    Stream<Sighting> nearer =
        table.automa().characters().stream()
            .map(figure -> Sighting.noFarther(figure.name(), other, nearest).not());
    Change known = automa.planner().knowledge(table).tell(Observations.each(nearer));
    Table ready = Change.applyAll(List.of(known, new Change.AddChi(Side.AUTOMA, -spent)), table);
    GameState.Turn turn = GameState.Turn.start(1, Side.AUTOMA).picking(actor.name());
    return automa.engine().start(GameState.of(ready, turn, seed));
  }

  /** One of each kind. */
  public Table gang(Units units) {
    Words words = new Words(language);
    Stream<Figure> ours =
        KINDS.stream().map(kind -> figure(kind, words.say("page.kind." + kind), false));
    Stream<Feature> features =
        Stream.of(FeatureKind.values()).map(kind -> Feature.of(Names.word(kind), kind));
    return table(units, ours, Stream.of(), features.toList());
  }

  private static Figure figure(String kind, String name, boolean armed) {
    boolean shooter = kind.equals("shooter");
    return Figure.named(name)
        .with(Figure.RANK, shooter ? Rank.EXTRA : Rank.valueOf(kind.toUpperCase(Locale.ROOT)))
        .with(Figure.RANGE, armed || shooter ? Stick.LONG.length() : null);
  }

  private static Table table(
      Units units, Stream<Figure> ours, Stream<String> theirs, List<Feature> features) {
    Gang gang = Gang.of(Gang.USUAL_POINTS, CHI, CHI);
    Gang player = gang.with(theirs.map(Figure::named));
    return Table.EMPTY
        .withUnits(units)
        .withAutoma(gang.with(ours))
        .withPlayer(player)
        .withFeatures(features);
  }

  public Outcome tap(Outcome shown, String button) {
    return automa.engine().advance(shown, new Commands(automa.rules(), shown).tap(button));
  }

  /**
   * It is finished once it shows the last of the order. Stand-ins do not react, nor add up a fight.
   */
  public Scene scene(Outcome shown) {
    Scene scene =
        new SceneWriter(shown, automa.words(language, shown.state().table().units()))
            .scene(List.of());
    GameState after = shown.prompt().after();
    List<Scene.Row> rows = new ArrayList<>(scene.rows());
    rows.removeIf(row -> row.kind() == Button.Kind.REACT);
    rows.removeIf(row -> row.kind() == Button.Kind.SUCCESSES && scene.kind() != Scene.Kind.DICE);
    boolean finished =
        scene.kind() == Scene.Kind.OVER
            || (after.acting().isEmpty() && after.turn().pick().isEmpty());
    return scene.withWaiting(List.of()).withRows(rows).withFinished(finished);
  }
}
