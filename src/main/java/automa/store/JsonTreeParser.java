package automa.store;

import automa.model.Phrase;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Builds nodes from Jackson's tokens. */
record JsonTreeParser(JsonParser tokens, ParseLimits limits) {
  private static final Pattern SEPARATOR = Pattern.compile("(?m)^---[ \\t]*$");

  /** Hands over each top-level value in turn. */
  static void parse(String text, Mistakes mistakes, Consumer<Node> reader) {
    try (JsonParser tokens =
        new JsonFactory().createParser(SEPARATOR.matcher(text).replaceAll(""))) {
      while (tokens.nextToken() != null) {
        reader.accept(new JsonTreeParser(tokens, new ParseLimits(mistakes)).node(0));
      }
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      String problem =
          e.getOriginalMessage()
              .replaceAll(
                  "(?s)\\s*(\\(start marker|\\(for \\w+ starting|\\(consider|: enable|, from `).*",
                  "");
      throw mistakes.fatal(line, Phrase.of("file.json", problem), null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Node node(JsonNode tree) {
    if (tree.isArray()) {
      return new Node.Items(tree.valueStream().map(JsonTreeParser::node).toList(), 0);
    }
    if (tree.isObject()) {
      List<Node.Entry> entries = new ArrayList<>();
      tree.forEachEntry((key, value) -> entries.add(new Node.Entry(key, 0, node(value))));
      return new Node.Entries(entries, 0);
    }
    return new Node.Text(tree.isNull() ? "" : tree.asText(), tree.isNull(), 0, tree.isTextual());
  }

  private Node node(int depth) throws IOException {
    JsonToken token = tokens.currentToken();
    int line = tokens.currentTokenLocation().getLineNr();
    limits.spend(1, token.isStructStart() ? depth + 1 : depth, line);
    if (token == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (tokens.nextToken() != JsonToken.END_ARRAY) {
        items.add(node(depth + 1));
      }
      return new Node.Items(items, line);
    }
    if (token == JsonToken.START_OBJECT) {
      List<Node.Entry> entries = new ArrayList<>();
      while (tokens.nextToken() != JsonToken.END_OBJECT) {
        String key = tokens.currentName();
        int keyLine = tokens.currentTokenLocation().getLineNr();
        tokens.nextToken();
        entries.add(new Node.Entry(key, keyLine, node(depth + 1)));
      }
      return new Node.Entries(entries, line);
    }
    boolean blank = token == JsonToken.VALUE_NULL;
    return new Node.Text(blank ? "" : tokens.getText(), blank, line);
  }
}
