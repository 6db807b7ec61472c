package automa.engine;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shares numbered jobs among the cores. */
public final class Cores {
  private Cores() {}

  /**
   * Jobs are taken in order from 0, and none is begun once one has given a result, such as a
   * failure. So all before the first result are done, and that is the one returned.
   */
  public static <T> Optional<T> untilFirst(
      int jobs, BooleanSupplier stopped, IntFunction<Optional<T>> job) {
    AtomicInteger taken = new AtomicInteger();
    Map<Integer, T> results = new ConcurrentSkipListMap<>();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            core -> {
              for (int next;
                  results.isEmpty()
                      && !stopped.getAsBoolean()
                      && (next = taken.getAndIncrement()) < jobs; ) {
                int number = next;
                job.apply(number).ifPresent(result -> results.put(number, result));
              }
            });
    return results.values().stream().findFirst();
  }
}
