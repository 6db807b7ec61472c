package automa.store;

import automa.model.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The values in a request, each of which is refused by name if it is missing or wrong. */
public record Arguments(JsonNode request) {
  private static final int MOST_TEXTS = 100;

  public String text(String key) {
    return need(key, JsonNode::isTextual, "request.text").asText();
  }

  /** Empty if it is left out. */
  public String optionalText(String key) {
    return request.path(key).asText("");
  }

  public boolean has(String key) {
    return request.has(key);
  }

  /** A list that may be left out. */
  public List<String> texts(String key) {
    Predicate<JsonNode> fits =
        list -> list.isMissingNode() || (list.isArray() && list.size() <= MOST_TEXTS);
    return need(key, fits, "request.list").valueStream().map(JsonNode::asText).toList();
  }

  /** No, unless it is given. */
  public boolean flag(String key) {
    return need(key, value -> value.isBoolean() || !request.hasNonNull(key), "request.flag")
        .asBoolean();
  }

  public ObjectNode object(String key) {
    return (ObjectNode) need(key, JsonNode::isObject, "request.object");
  }

  /** One of some things, by its word. */
  public <T> T choice(String key, List<T> among, Function<T, String> word) {
    String given = text(key);
    return among.stream()
        .filter(each -> word.apply(each).equals(given))
        .findFirst()
        .orElseThrow(() -> Refusal.of("request.choice", key));
  }

  /** A list that may be left out. */
  public List<Arguments> objects(String key, int most) {
    JsonNode list = request.path(key);
    if (!list.isMissingNode() && (!list.isArray() || list.size() > most)) {
      throw Refusal.of("request.objects", key, most);
    }
    return list.valueStream().map(Arguments::new).toList();
  }

  public int whole(String key, int least, int most) {
    JsonNode value = need(key, JsonNode::canConvertToExactIntegral, "request.whole");
    if (value.asDouble() < least || value.asDouble() > most) {
      String cause = value.asDouble() < least ? "value.too-small" : "limit.number";
      throw Refusal.of(cause, key, value.asText(), least, most);
    }
    return value.asInt();
  }

  /** The name of the character or feature that the request is about. */
  public String piece() {
    return text(has("feature") ? "feature" : "character");
  }

  private JsonNode need(String key, Predicate<JsonNode> fits, String otherwise) {
    if (!fits.test(request.path(key))) {
      throw Refusal.of(otherwise, key);
    }
    return request.path(key);
  }
}
