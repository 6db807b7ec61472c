package automa.abuse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import automa.Client;
import automa.Fixtures;
import automa.Hosted;
import automa.Launched;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.store.RulesFolder;
import automa.web.Gate;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills, crowds and very long games. */
class ServerAbuse {
  @TempDir Path folder;

  private static int chi(JsonNode game) {
    return game.at("/table/automa/chi").asInt();
  }

  @Test
  void aHundredKillsDuringWritesLoseNoAcknowledgedChange() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    AtomicInteger acknowledged = new AtomicInteger(6);
    for (int kills = 0; kills <= 100; kills++) {
      CompletableFuture<Void> writer;
      try (Launched server =
          kills == 0
              ? Launched.play(List.of(), folder, Fixtures.BRAWL)
              : Launched.play(List.of(), folder)) {
        // The change that was cut off may have been saved without being acknowledged.
        assertThat(chi(server.client().game()))
            .isBetween(acknowledged.get(), acknowledged.get() + 1);
        JsonNode first = server.client().command("'chi', 'by': 1").json();
        writer =
            CompletableFuture.runAsync(
                () -> {
                  JsonNode game = first;
                  while (true) {
                    acknowledged.set(chi(game));
                    game =
                        server
                            .client()
                            .post(
                                "/api/game",
                                "{'revision': "
                                    + game.path("revision")
                                    + ", 'command': 'chi', 'by': 1}")
                            .json();
                  }
                });
        Thread.sleep(50 + random.nextInt(200));
      }
      assertThatThrownBy(writer::join).hasCauseInstanceOf(UncheckedIOException.class);
    }
    System.out.println((acknowledged.get() - 6) + " changes survived");
  }

  @Test
  void eightProcessesFillOneColdCache() throws IOException {
    Path house =
        Fixtures.write(
                folder.resolve("house/mine.drl"),
                "rule \"Freeze\" salience 2000 when Actor() then orders.waitHere(); end")
            .getParent();
    ProcessBuilder command =
        new ProcessBuilder(
                Launched.jar(
                    "decide", "--json", "--lang=en", "--house", house.toString(), Fixtures.BRAWL))
            .redirectErrorStream(true);
    command.environment().put("AUTOMA_CACHE", folder.resolve("cache").toString());
    List<Process> processes = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      processes.add(command.start());
    }
    String right =
        Fixtures.run("decide", "--json", "--lang=en", "--house", house, Fixtures.BRAWL).out();
    assertThat(right).contains("Freeze");
    for (Process process : processes) {
      assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo(right);
    }
    assertThat(Fixtures.filesUnder(folder.resolve("cache")))
        .filteredOn(file -> file.toString().endsWith(".rules"))
        .hasSize(1);
    assertThat(Launched.run(command).out()).isEqualTo(right);
  }

  @Test
  void eightClientsSeeOneGame() throws Exception {
    Map<Integer, JsonNode> seen = new ConcurrentHashMap<>();
    try (Hosted host = Hosted.on(folder, Hosted.ALLEY)) {
      Callable<Void> player =
          () -> {
            for (int taken = 0; taken < 100; ) {
              Client.Reply reply = host.client().command("'chi', 'by': 1");
              assertThat(reply.status()).isIn(200, 409);
              JsonNode table = reply.json().path("table");
              assertThat(
                      seen.computeIfAbsent(reply.json().path("revision").asInt(), unused -> table))
                  .isEqualTo(table);
              taken += reply.status() == 200 ? 1 : 0;
            }
            return null;
          };
      ExecutorService clients = Executors.newFixedThreadPool(8);
      for (Future<Void> client : clients.invokeAll(Collections.nCopies(8, player))) {
        client.get();
      }
      clients.shutdown();
      assertThat(chi(host.client().game())).isEqualTo(4 + 800);
      assertThat(seen).hasSize(800);
    }
  }

  @Test
  void fiveThousandCommandsAndTwoHundredReloadsStayFlat() throws IOException {
    Path rules = Fixtures.copyOfRules(folder);
    LiveRules live =
        new LiveRules(() -> new RulesFolder(rules), new RuleCache(folder.resolve("cache")));
    SplittableRandom random = new SplittableRandom(1);
    List<Long> heaps = new ArrayList<>();
    try (Hosted host =
        Hosted.on(
            folder.resolve("saves"), Fixtures.read(Path.of(Fixtures.BRAWL)), Gate.LOCAL, live)) {
      double[] millis = new double[1000];
      for (int i = 0; i < 5000; i++) {
        if (i % 25 == 0) {
          Fixtures.write(
              rules.resolve("edit.drl"), "rule \"Edit " + i + "\" when Chi(current < 0) then end");
          live.reload(Set.of());
          assertThat(live.automa().planner().ruleNames()).contains("Edit " + i);
        }
        JsonNode game = host.client().game();
        // Fights that put figures out are undone, or later commands would be the lighter ones.
        boolean thinned = game.path("table").findValue("out") != null;
        long start = System.nanoTime();
        Client.Reply reply =
            thinned ? host.client().command("'undo'") : host.client().tapAny(game, random);
        millis[i % 1000] = (System.nanoTime() - start) / 1e6;
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        if (i % 1000 == 999) {
          System.gc();
          heaps.add(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
          Arrays.sort(millis);
          System.out.printf(
              "%d commands: median %.1f ms, heap %d MB%n",
              i + 1, millis[500], heaps.get(heaps.size() - 1));
        }
      }
    }
    assertThat(heaps.get(4)).isLessThan(heaps.get(0) + 15);
  }
}
