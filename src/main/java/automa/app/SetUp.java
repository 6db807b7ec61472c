package automa.app;

import automa.format.Json;
import automa.format.TableWriter;
import automa.model.Units;
import automa.packs.Shipped;
import automa.view.PacksJson;
import automa.view.Words;
import automa.words.Language;
import automa.words.Names;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;

/** What the page offers at set-up, beyond its sample gangs. */
public record SetUp(Automa automa, Language language) {
  public ObjectNode tree() {
    ObjectNode json = Json.object();
    tables(json.putArray("locations"), "locations");
    tables(json.putArray("games"), "games");
    return json.set(
        "packs", new PacksJson(automa.rules(), automa.words(language, Units.CM)).tree());
  }

  private void tables(ArrayNode list, String folder) {
    for (Path file : Shipped.scenarios(folder)) {
      try {
        ObjectNode table = TableWriter.tree(automa.tables().readOne(file));
        translate(table, new Words(language));
        list.add(table);
      } catch (Refusal ignored) {
        // The rules in force lack a pack that this game needs, so it is not offered.
      }
    }
  }

  private static void translate(JsonNode node, Words words) {
    node.forEach(child -> translate(child, words));
    for (String part : List.of("name", "target")) {
      String key = "place." + Names.key(node.path(part).asText()).replace(' ', '-');
      if (node instanceof ObjectNode entry && words.knows(key)) {
        entry.put(part, words.say(key));
      }
    }
  }
}
