package automa.app;

import automa.engine.GameState;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.format.Json;
import automa.model.FeatureKind;
import automa.model.Observations;
import automa.model.Sighting;
import automa.model.Table;
import automa.model.Units;
import automa.view.SceneJson;
import automa.view.Words;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;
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

  public Outcome start(String kind, Collection<String> states, long seed) {
    check(kind, KINDS);
    states.forEach(state -> check(state, STATES));
    Words words = new Words(language);
    ObjectNode file = Json.object().put("units", states.contains("inches") ? "in" : "cm");
    int chi = states.contains("no-chi") ? 0 : states.contains("low-chi") ? CHI / 2 : CHI;
    ArrayNode gang =
        file.putObject("automa").put("startingChi", CHI).put("chi", chi).putArray("characters");
    String actor = words.say("quick.the." + kind);
    gang.addObject()
        .put("name", actor)
        .put("rank", kind.equals("shooter") ? "extra" : kind)
        .put("prone", states.contains("prone"))
        .put("range", kind.equals("shooter") || states.contains("armed") ? "long" : null);
    if (kind.equals("protagonist")) {
      gang.addObject()
          .put("name", words.say("page.kind.extra"))
          .put("count", EXTRAS)
          .put("range", "long");
    }
    String nearest = words.say("quick.nearest");
    String other = words.say("quick.other");
    ArrayNode opponents = file.putObject("player").putArray("characters");
    Stream.of(nearest, other).forEach(name -> opponents.addObject().put("name", name));
    ArrayNode features = file.putArray("features");
    features.addObject().put("name", words.say("quick.scenery"));
    features.addObject().put("name", words.say("quick.throwables")).put("kind", "throwables");
    GameState state = GameState.opening(automa.tables().read(file), seed);
    Observations known =
        Observations.each(
            state.table().automa().characters().stream()
                .map(figure -> Sighting.noFarther(figure.name(), other, nearest).not()));
    Table table = automa.planner().knowledge(state.table()).tell(known).applyTo(state.table());
    return automa.engine().start(state.withTable(table).withTurn(state.turn().picking(actor)));
  }

  /** One of each kind. */
  public Table gang(Units units) {
    Words words = new Words(language);
    ObjectNode file = Json.object().put("units", Names.word(units));
    ArrayNode gang = file.putObject("automa").put("startingChi", CHI).putArray("characters");
    for (String kind : KINDS) {
      gang.addObject()
          .put("name", words.say("page.kind." + kind))
          .put("rank", kind.equals("shooter") ? "extra" : kind)
          .put("range", kind.equals("shooter") ? "long" : null);
    }

    ArrayNode features = file.putArray("features");
    Stream.of(FeatureKind.values())
        .map(Names::word)
        .forEach(kind -> features.addObject().put("name", kind).put("kind", kind));
    return automa.tables().read(file);
  }

  public Outcome tap(Outcome shown, String button) {
    return automa.engine().advance(shown, new Commands(automa.rules(), shown).tap(button));
  }

  /** It is finished once it shows the last of the order. The player's reaction is no part of it. */
  public ObjectNode scene(Outcome shown) {
    ObjectNode scene =
        new SceneJson(shown, automa.words(language, shown.state().table().units())).tree(List.of());
    scene
        .withArrayProperty("rows")
        .removeIf(
            row ->
                row.at("/buttons/0/id")
                    .asText()
                    .matches(
                        shown.prompt().need() instanceof Need.Roll
                            ? "react"
                            : "react|successes.*"));
    // Stand-ins have no Combat to add up.
    scene.remove("fight");
    GameState after = shown.prompt().after();
    return scene.put(
        "finished",
        shown.prompt().need() instanceof Need.GameOver
            || (after.acting().isEmpty() && after.turn().pick().isEmpty()));
  }

  private static void check(String word, List<String> known) {
    if (!known.contains(word)) {
      throw new Refusal(
          Mistake.of("value.unknown-word", "kind", word).mendedBy(Names.mend(word, known)));
    }
  }
}
