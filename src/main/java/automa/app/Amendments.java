package automa.app;

import automa.engine.Input;
import automa.facts.Event;
import automa.model.Change;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Table;
import automa.store.Arguments;
import automa.store.Copies;
import automa.store.EditReader;
import automa.store.Mistakes;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a command that changes the table, in a game or at set-up. */
record Amendments(RuleSet rules, Table table) {
  private static final List<String> NAMES =
      List.of(
          "tap", "dice", "pick", "chi", "edit", "add", "remove", "moved", "place", "set", "state",
          "event", "end", "undo", "redo");

  Input.Amendment read(Arguments request) {
    String command = request.text("command");
    EditReader edits = new EditReader(rules, table);
    return switch (command) {
      case "chi" ->
          chi(
              request.flag("yours") ? Side.PLAYER : Side.AUTOMA,
              request.whole("by", -Limits.NUMBER, Limits.NUMBER));
      case "edit" -> edits.edit(edits.find(request.piece()), request.object("set"));
      case "add" -> {
        String list = request.text("to");
        List<ObjectNode> entries = Copies.ofTyped(request.object("set"));
        yield edits.add(list, new Deployment(table, rules).place(list, entries, List.of()));
      }
      case "remove" -> edit(new Change.Remove(edits.find(request.piece())), "log.removed");
      case "moved" -> edit(new Change.Move(edits.find(request.piece()), null), "log.moved");
      case "set" -> edits.set(request.object("set"));
      case "state" ->
          edits.state(
              edits.find(request.piece()),
              request.text("state"),
              !request.has("on") || request.flag("on"));
      case "end" -> {
        String winner = request.choice("winner", List.of("automa", "player", "draw"), word -> word);
        Change call = new Change.SetTable(table.withMission(table.mission().withCalled(winner)));
        yield new Input.Edit(
            List.of(call), Phrase.of(winner.equals("automa") ? "game.conceded" : "game.called"));
      }
      case "event" -> event(request, edits);
      default ->
          throw new Refusal(
              Mistake.of("request.command", command).mendedBy(Names.mend(command, NAMES)));
    };
  }

  private static Input.Edit edit(Change change, String key) {
    return new Input.Edit(List.of(change), Phrase.of(key, change.piece()));
  }

  private Input.Edit chi(Side side, int by) {
    int chi = table.gang(side).chi();
    if (chi + by < 0 || chi + by > Limits.NUMBER) {
      throw Refusal.of("game.no-chi", chi + by);
    }
    Phrase change = Phrase.of("plan.chi-change", chi, chi + by);
    return new Input.Edit(
        List.of(new Change.AddChi(side, by)),
        side == Side.PLAYER ? Phrase.of("game.of-your-gang", change) : change);
  }

  private Input.Report event(Arguments request, EditReader edits) {
    Map<String, Boolean> events = rules.declared(table.packs(), Manifest::events);
    String name = request.text("event");
    Boolean aboutOne = events.get(name);
    if (aboutOne == null) {
      throw Mistakes.unknown("script.unknown-event", "event", name, events.keySet());
    }
    String character = aboutOne ? edits.find(request.text("character")) : "";
    Phrase label =
        Stream.concat(Stream.of("game"), rules.packs().values().stream().map(Pack::name))
            .map(pack -> "pack." + pack + ".event." + name)
            .filter(new Words(Language.EN, rules, table.units())::knows)
            .findFirst()
            .map(Phrase::of)
            .orElse(Phrase.just(name));
    return new Input.Report(
        new Event(name, character), aboutOne ? Phrase.of("log.step", character, label) : label);
  }
}
