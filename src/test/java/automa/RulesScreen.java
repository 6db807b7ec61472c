package automa;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.store.RulesFolder;
import automa.web.Gate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The Rules screen's routes, on house rules and tests in a folder of their own. */
public record RulesScreen(Path folder, Hosted host) implements AutoCloseable {

  public static RulesScreen in(Path folder, String table) throws IOException {
    Path house = Files.createDirectories(folder.resolve("house-rules"));
    LiveRules rules =
        new LiveRules(() -> new RulesFolder(Path.of("rules"), house), RuleCache.ofUser());
    return new RulesScreen(folder, Hosted.on(folder.resolve("saves"), table, Gate.LOCAL, rules));
  }

  public Path house() {
    return folder.resolve("house-rules");
  }

  public JsonNode tree() {
    return host.client().get("/api/rules?lang=en").json();
  }

  /** Single quotes stand for double ones. */
  public Client.Reply send(String command) {
    return send(json(command));
  }

  public static ObjectNode json(String entries) {
    return (ObjectNode) Fixtures.parse("{" + entries.replace('\'', '"') + "}");
  }

  public Client.Reply send(ObjectNode command) {
    return host.client()
        .post(
            "/api/rules?lang=en",
            command.put("revision", tree().path("revision").asText()).toString().getBytes(UTF_8));
  }

  public JsonNode change(String command) {
    return change(json(command));
  }

  public JsonNode change(ObjectNode command) {
    Client.Reply reply = send(command);
    assertThat(reply.status()).as(reply.text()).isEqualTo(200);
    return reply.json();
  }

  /** Each clause is its name and its values, between bars. A value with a colon is a new one. */
  public static ObjectNode line(
      String name, String above, String target, String step, String... clauses) {
    ObjectNode command = json("'command': 'line'").put("above", above);
    ObjectNode line =
        command
            .putObject("line")
            .put("name", name)
            .put("words", name + " now")
            .put("target", target)
            .put("step", step);
    for (String clause : clauses) {
      List<String> parts = List.of(clause.split("\\|"));
      ArrayNode values =
          line.withArrayProperty("clauses")
              .addObject()
              .put("clause", parts.get(0))
              .putArray("values");
      parts.stream()
          .skip(1)
          .forEach(
              value -> values.add(json(value.contains(":") ? value : "'choice': '" + value + "'")));
    }
    return command;
  }

  public List<JsonNode> lines() {
    return tree()
        .path("sections")
        .valueStream()
        .flatMap(section -> section.path("lines").valueStream())
        .toList();
  }

  public JsonNode line(String name) {
    return lines().stream()
        .filter(line -> line.path("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Once it is all worked out. */
  public JsonNode preview() {
    return preview(now -> !now.has("progress"));
  }

  public JsonNode preview(Predicate<JsonNode> wanted) {
    for (int tries = 0; tries < 2400; tries++) {
      JsonNode now = host.client().get("/api/rules/preview?lang=en").json();
      if (wanted.test(now)) {
        return now;
      }
      LockSupport.parkNanos(50_000_000);
    }
    throw new AssertionError("the preview never came");
  }

  /** Every file but the history and the lock, by name. */
  public Map<String, String> files() {
    return Fixtures.filesUnder(house()).stream()
        .filter(file -> !file.endsWith(".history.json") && !file.endsWith(".lock"))
        .collect(Collectors.toMap(file -> house().relativize(file).toString(), Fixtures::read));
  }

  @Override
  public void close() throws IOException {
    host.close();
  }
}
