package automa.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import automa.files.Json;
import com.fasterxml.jackson.databind.JsonNode;
import automa.words.Language;
import automa.words.Names;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import automa.files.Shipped;
import automa.files.TableWriter;
import automa.view.Words;

/** What the page offers at set-up, beyond its sample gangs. */
public record SetUp(Automa automa, Language language) {
  public ObjectNode tree() {
    ObjectNode json = Json.object();
    tables(json.putArray("locations"), "locations");
    return json;
  }

  private void tables(ArrayNode list, String folder) {
    for (Path file : Shipped.scenarios(folder)) {
      ObjectNode table = TableWriter.tree(automa.tables().readOne(file));
      translate(table, new Words(language));
      list.add(table);
    }
  }

  private static void translate(JsonNode node, Words words) {
    node.forEach(child -> translate(child, words));
    String key = "place." + Names.key(node.path("name").asText()).replace(' ', '-');
    if (node instanceof ObjectNode entry && words.knows(key)) {
      entry.put("name", words.say(key));
    }
  }
}
