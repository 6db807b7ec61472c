package automa.bench;

import automa.League;
import automa.engine.Cores;
import automa.model.Side;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/**
 * Shows which way each of master's settings should go. Every game takes each at random from its
 * values, so that all the games count toward every setting. -Dvary=caution=50/100,foresight=25/50
 * names them.
 */
final class Tuning {
  private Tuning() {}

  static void measure() {
    Map<String, List<Integer>> choices = new LinkedHashMap<>();
    for (String setting : System.getProperty("vary").split(",", -1)) {
      String[] parts = setting.split("[=/]", -1);
      choices.put(parts[0], Stream.of(parts).skip(1).map(Integer::valueOf).toList());
    }

    Map<String, Strength.Score> scores = new ConcurrentSkipListMap<>();
    long first = Long.getLong("seed", 0);
    Cores.untilFirst(
        Integer.getInteger("games", 2000),
        () -> false,
        game -> {
          SplittableRandom random = new SplittableRandom(first + game);
          String rival = pick(named("rivals", League.RIVALS), random);
          String numbers = pick(named("numbers", League.NUMBERS.keySet()), random);
          Map<String, Object> own = new HashMap<>();
          choices.forEach((key, values) -> own.put(key, pick(values, random)));
          List<String> labels =
              new ArrayList<>(List.of("all", "against " + rival, "under " + numbers));
          own.forEach((key, value) -> labels.add(key + " " + value));
          own.putAll(League.NUMBERS.get(numbers));
          Optional<Side> winner =
              League.play("master", rival, own, random.nextBoolean(), first + game);
          labels.forEach(
              label -> scores.merge(label, Strength.Score.of(winner), Strength.Score::and));
          return Optional.empty();
        });
    scores.forEach((label, score) -> System.out.printf("%-24s %s%n", label, score));
  }

  private static <T> T pick(List<T> some, SplittableRandom random) {
    return some.get(random.nextInt(some.size()));
  }

  private static List<String> named(String property, Collection<String> all) {
    return List.of(System.getProperty(property, String.join(",", all)).split(",", -1));
  }
}
