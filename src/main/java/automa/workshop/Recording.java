package automa.workshop;

import automa.agents.ActionList;
import automa.agents.Plan;
import automa.engine.Request;
import automa.facts.Activation;
import automa.format.Json;
import automa.format.MemoryWriter;
import automa.format.TableWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** A table with its expect filled in from what the rules decided. */
public final class Recording {
  private Recording() {}

  public static ObjectNode of(Plan plan, Request request) {
    ObjectNode file = TableWriter.tree(plan.before());
    ObjectNode expect = file.putObject("expect");
    given(expect, request);
    for (ActionList list : plan.everyList()) {
      ArrayNode steps =
          expect.withObjectProperty("steps").withArrayProperty(list.character().name());
      list.steps().forEach(step -> steps.add(step.brief()));
    }
    plan.everyList().stream()
        .map(list -> list.character().name())
        .distinct()
        .forEach(expect.putArray("order")::add);
    plan.everyList()
        .forEach(
            list ->
                expect
                    .withObjectProperty("dice")
                    .put(list.character().name(), list.dice().count()));
    for (ActionList list : plan.everyList()) {
      String name = list.character().name();
      list.aims()
          .findFirst()
          .ifPresent(
              aim ->
                  expect.withObjectProperty("aim").set(name, Json.tree(MemoryWriter.plain(aim))));
      Map<String, Object> memory = plan.after().figure(name).behaviour().memory();
      if (!memory.isEmpty()) {
        expect.withObjectProperty("memory").set(name, Json.tree(MemoryWriter.plain(memory)));
      }
    }
    expect.put("chi", plan.after().automa().chi());
    return file;
  }

  static void given(ObjectNode expect, Request request) {
    ObjectNode given =
        Json.object()
            .put("for", request.character())
            .put("actions", request.actions())
            .put("seed", request.seed());
    request.faces().forEach(face -> given.withArrayProperty("dice").add(face));
    if (request.kind() != Activation.Kind.OWN) {
      given.put(request.kind() == Activation.Kind.REACTION ? "react" : "attacked", true);
    }
    if (!given.removeNulls().isEmpty()) {
      expect.set("given", given);
    }
  }
}
