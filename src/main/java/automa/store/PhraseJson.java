package automa.store;

import automa.model.Length;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Rank;
import automa.model.Span;
import automa.model.Text;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A phrase as a save holds it, with the type of each value. */
final class PhraseJson {
  private PhraseJson() {}

  static JsonNode write(Object value) {
    ObjectNode json = Json.object();
    if (value instanceof Phrase phrase) {
      return json.put("key", phrase.key()).set("values", write(phrase.values()));
    }
    if (value instanceof List<?> several) {
      return json.arrayNode().addAll(several.stream().map(PhraseJson::write).toList());
    }
    if (value instanceof Length length) {
      String amount = length.amount() + (length.units() == null ? "" : Names.word(length.units()));
      return json.put("length", length.stick() != null ? Names.word(length.stick()) : amount);
    }
    if (value instanceof Span span) {
      return json.put("least", span.least()).put("most", span.most());
    }
    return value instanceof Rank rank ? json.put("rank", rank.name()) : Json.tree(value);
  }

  /** Format 1 has words already said in both languages where format 2 has a phrase. */
  static Phrase phrase(JsonNode json) {
    Object value = read(json);
    return value instanceof Phrase phrase ? phrase : Phrase.just(value);
  }

  private static Object read(JsonNode json) {
    if (json.isArray()) {
      return json.valueStream().map(PhraseJson::read).toList();
    }
    if (json.has("key")) {
      return new Phrase(
          json.path("key").asText(),
          json.path("values").valueStream().map(PhraseJson::read).toList());
    }
    if (json.has("length")) {
      return Length.parse(json.path("length").asText()).orElse(Length.of(0));
    }
    if (json.has("least")) {
      return new Span(json.path("least").asDouble(), json.path("most").asDouble());
    }
    if (json.has("rank")) {
      return Rank.valueOf(json.path("rank").asText());
    }
    return json.isObject()
        ? Json.as(json, Text.class)
        : json.isNumber() ? json.numberValue() : json.asText();
  }
}
