package automa.store;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Refusal;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializerBase;
import java.util.ArrayList;
import java.util.List;

/** JSON that programs wrote, or will read. */
public final class Json {
  private static final ToStringSerializerBase AS_WORD =
      new ToStringSerializerBase(Enum.class) {
        @Override
        public String valueToString(Object constant) {
          return Names.word(constant);
        }
      };
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .addModule(new SimpleModule().addSerializer(Enum.class, AS_WORD))
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private Json() {}

  public static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  /** Maps, lists, records and plain values as one line. */
  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /**
   * Only for text that this program wrote: it has no limits. What is not JSON is a missing node.
   */
  public static JsonNode read(String text) {
    try {
      return MAPPER.readTree(text);
    } catch (JsonProcessingException e) {
      return MAPPER.missingNode();
    }
  }

  /** A part that is null or absent is an illegal argument. */
  public static <T> T as(JsonNode tree, Class<T> type) {
    try {
      return MAPPER.readValue(write(tree), type);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  /** A request's one object, held to the limits of a table file. */
  public static ObjectNode request(byte[] body) {
    String text = text(body);
    Mistakes mistakes = new Mistakes("");
    List<Node> found = new ArrayList<>();
    JsonTreeParser.parse(text, mistakes, found::add);
    if (found.size() != 1 || !(found.get(0) instanceof Node.Entries)) {
      throw Refusal.of("request.not-object");
    }
    try {
      return (ObjectNode)
          MAPPER.reader().with(StreamReadFeature.STRICT_DUPLICATE_DETECTION).readTree(text);
    } catch (JsonProcessingException e) {
      throw new Refusal(Mistake.of("file.json", e.getOriginalMessage()), e);
    }
  }

  public static String text(byte[] body) {
    return TextFile.decode(body, "");
  }
}
