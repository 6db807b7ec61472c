package automa.engine;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Event;
import automa.model.Mark;
import automa.model.Mission;
import automa.model.Table;
import java.util.List;

/** What happens to a table between steps: goes begin, events are reported, and turns end. */
public record Rounds(Planner planner) {
  /** The table once a character has begun its own activation: its bonus dice are spent. */
  public Ruling<Table> begin(Table table, String character) {
    return planner.remember(
        table.with(table.figure(character).withBonusDice(0).marked(Mark.ACTIVATED, true)),
        AgendaGroup.START,
        Activation.start(character, Activation.Kind.OWN, 0),
        List.of());
  }

  public Ruling<Table> report(Table table, Event event) {
    return planner.remember(table, AgendaGroup.EVENT, null, List.of(event));
  }

  /** The seed moves on too, so that a character in the same place may choose differently. */
  public Ruling<Table> endTurn(Table table) {
    Mission mission = table.mission();
    return planner.remember(
        table.packs().isEmpty() ? table : table.with(mission.withSeed(mission.seed() + 1)),
        AgendaGroup.TURN_END,
        null,
        List.of());
  }

  /** The table as the automa's next turn begins. */
  public static Table newTurn(Table table) {
    return table
        .withAutoma(table.automa().withRallied(false))
        .withEach(
            figure ->
                figure.marked(Mark.ACTIVATED, false).marked(Mark.FOCUSED, false).withActions(null));
  }
}
