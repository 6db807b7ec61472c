package automa.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.RulesScreen;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Spoilt commands and files never fault the Rules screen or the pocket file, and never break the
 * rules.
 */
class RulesScreenAbuse extends Fuzzer {
  private static final String BY_HAND =
      """
      # Ours.
      format: 2
      switchOff: [Shoot]   # for now
      salience: {Stand up: 90}
      confirmed:
        - move
      chiJump:
        distance: medium
      settings: {fleeAt: {type: whole, default: 2}}
      """;
  private static final List<ObjectNode> COMMANDS =
      Stream.concat(
              Stream.of(
                      "'command': 'switch', 'rule': 'Shoot', 'on': true",
                      "'command': 'switch', 'rule': 'Mine', 'on': false",
                      "'command': 'switch', 'rule': 'Stand up', 'on': false",
                      "'command': 'move', 'rule': 'Shoot', 'above': 'Stand up'",
                      "'command': 'move', 'rule': 'Mine', 'above': ''",
                      "'command': 'delete', 'rule': 'Mine'",
                      "'command': 'number', 'key': 'chiJump.distance', 'value': '12'",
                      "'command': 'number', 'key': 'fleeAt', 'value': '3'",
                      "'command': 'number', 'key': 'base.cm', 'value': '3'",
                      "'command': 'number', 'key': 'chiJump.ranks', 'values': ['extra']",
                      "'command': 'confirm', 'key': 'move', 'on': false",
                      "'command': 'confirm', 'key': 'outPrice', 'on': true",
                      "'command': 'forget', 'file': 'a.yaml'",
                      "'command': 'switch', 'rule': 'Shoot', 'on': false, 'whole': true",
                      "'command': 'move', 'rule': 'Shoot', 'above': 'Stand up', 'whole': true",
                      "'command': 'redeclare', 'declared': 'state.dizzy', 'state': 'Groggy', 'lasts': '3'",
                      "'command': 'redeclare', 'declared': 'state.dizzy', 'delete': true",
                      "'command': 'undo'",
                      "'command': 'redo'")
                  .map(RulesScreen::json),
              Stream.of(
                  RulesScreen.line(
                      "Mine",
                      "Shoot",
                      "opponent",
                      "own-at",
                      "trait|Coward",
                      "die|5",
                      "gives|'state': 'Dizzy', 'lasts': '2'"),
                  RulesScreen.line(
                          "Yours",
                          "",
                          "feature",
                          "move",
                          "question|'question': 'Why?', 'lasts': 'turn'",
                          "within|long")
                      .put("rule", "Mine")))
          .toList();

  private void judge(Object input, Client.Reply reply) {
    switch (reply.status()) {
      case 200 -> outcomes.merge("answered", 1, Integer::sum);
      case 400 -> outcomes.merge("refused", 1, Integer::sum);
      case 409 -> outcomes.merge("stale", 1, Integer::sum);
      default -> finds.putIfAbsent(reply.text(), input.toString());
    }
  }

  @Test
  void commands() throws IOException {
    try (RulesScreen screen = RulesScreen.in(folder, Hosted.ALLEY)) {
      Client client = screen.host().client();
      client.tap("successes:0:1");
      JsonNode revision = client.tap("answer:0").path("revision");
      for (int i = 0; i < some(1_000); i++) {
        ObjectNode good =
            spoil
                .pick(COMMANDS)
                .deepCopy()
                .put("revision", screen.tree().path("revision").asText());
        String route = "/api/rules";
        if (i % 5 == 0) {
          route = spoil.pick(List.of("/api/game/wrong", "/api/rules/preview", "/api/pocket"));
          good =
              RulesScreen.json(
                  "'command': 'stop', 'stop': true, 'step': 0, 'verb': 'move', 'target': 'Hero', 'revision': "
                      + revision);
        }
        JsonNode body = i % 3 == 0 ? good : spoil.tree(good);
        Map<String, String> before = screen.files();
        Client.Reply reply = client.post(route + "?lang=en", body.toString().getBytes(UTF_8));
        judge(body, reply);
        client.post("/api/pocket", "{'stop': true}");
        assertThat(screen.tree().path("mistakes")).as(body.toString()).isEmpty();
        assertThat(reply.status() == 200 || screen.files().equals(before))
            .as(body.toString())
            .isTrue();
      }
    }
  }

  @Test
  void filesEditedByHand() throws IOException {
    try (RulesScreen screen = RulesScreen.in(folder, Hosted.ALLEY)) {
      screen.change(COMMANDS.get(COMMANDS.size() - 2).deepCopy());
      Map<Path, String> good =
          Fixtures.filesUnder(screen.house()).stream()
              .collect(
                  Collectors.toMap(
                      file -> file, Fixtures::read, (one, other) -> one, TreeMap::new));
      good.compute(
          screen.house().resolve("game.yaml"),
          (file, text) -> BY_HAND + "states: {dizzy: {turns: 2}}\n");
      for (int i = 0; i < some(600); i++) {
        good.forEach(Fixtures::write);
        Path file =
            screen
                .house()
                .resolve(
                    spoil.pick(
                        List.of("game.yaml", "game.yaml", "messages/en.yaml", ".history.json")));
        String text =
            file.endsWith(".history.json")
                ? spoil.tree(Fixtures.parse(good.get(file))).toString()
                : spoil.text(good.get(file));
        Fixtures.write(file, text);
        ObjectNode command =
            file.endsWith(".history.json")
                ? RulesScreen.json("'command': 'undo'")
                : spoil.pick(COMMANDS).deepCopy();
        judge(text, screen.host().client().get("/api/rules"));
        judge(command + " on " + text, screen.send(command));
      }
    }
  }

  @Test
  void pocketFiles() {
    String good =
        """
        automa:
          points: 100
          startingChi: 1
          characters:
            - {name: Boss, rank: protagonist, quality: 3, move: 12, wounds: 1, traits: [{name: Palm, when: melee, chi: 1, within: 5}]}
            - {name: Thug, count: 2, range: 20, bonusDice: 1, prone: true}
        player: {characters: [{name: Hero, combat: 2}]}
        """;
    for (int i = 0; i < some(300); i++) {
      String text = spoil.text(good);
      Fixtures.Run run =
          Fixtures.run(
              "pocket",
              Fixtures.write(folder.resolve("t.yaml"), text),
              "--out",
              folder.resolve("p.html"),
              "--debug");
      judge(
          text,
          new Client.Reply(
              run.status() == 0 ? 200 : run.err().contains("automa.model.Refusal") ? 400 : 500,
              run.err().lines().limit(6).toList().toString(),
              null));
    }
  }
}
