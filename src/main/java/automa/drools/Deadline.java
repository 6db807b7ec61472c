package automa.drools;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The time that one thread has for one question to the rules. A watcher counts what the thread
 * spends in running or sleeping, so a program that is suspended or starved spends none.
 */
public final class Deadline {
  private static final long TICK = Duration.ofMillis(100).toNanos();
  private static final Set<Deadline> ALL = ConcurrentHashMap.newKeySet();
  private static final ThreadLocal<Deadline> OWN = ThreadLocal.withInitial(Deadline::new);

  /** Until then a check need not look up its thread. */
  private static volatile boolean anyHasPassed;

  static {
    Thread watcher = new Thread(Deadline::watch, "deadline");
    watcher.setDaemon(true);
    watcher.start();
  }

  private final Thread thread = Thread.currentThread();
  private long allowed = Duration.ofSeconds(5).toNanos();
  private int depth;
  private int ticks;
  private long spent;
  private long lastCpuTime;
  private boolean interrupted;
  private boolean stopped;
  private volatile boolean passed;

  /** An Error, so that a rule's own catch (Exception e) cannot swallow it. */
  static final class Passed extends StackOverflowError {
    private static final long serialVersionUID = 1L;
  }

  private Deadline() {
    ALL.add(this);
  }

  static Deadline ofThisThread() {
    return OWN.get();
  }

  synchronized void allow(Duration time) {
    allowed = time.toNanos();
  }

  /** A question that is put within another shares its time. */
  synchronized void start() {
    depth++;
  }

  synchronized void end() {
    if (--depth == 0) {
      if (interrupted) {
        Thread.interrupted();
      }
      ticks = 0;
      spent = 0;
      interrupted = false;
      stopped = false;
      passed = false;
    }
  }

  /** Whether a rule's code has been cut short, even if it caught that and went on. */
  synchronized boolean stoppedARule() {
    return stopped;
  }

  /** Public because the compiled rules call it. */
  public static void check() {
    if (anyHasPassed && OWN.get().passed) {
      OWN.get().stopped = true;
      throw new Passed();
    }
  }

  /** The compiled rules call this as they return, in case they have caught what stopped them. */
  public static void checkNotStopped() {
    if (anyHasPassed && OWN.get().stoppedARule()) {
      throw new Passed();
    }
  }

  /** The compiled rules pass each stream through this, since its loop is in Java's own code. */
  public static BaseStream<?, ?> checked(BaseStream<?, ?> stream) {
    if (stream instanceof IntStream ints) {
      return ints.sequential().peek(each -> check());
    }
    if (stream instanceof LongStream longs) {
      return longs.sequential().peek(each -> check());
    }
    if (stream instanceof DoubleStream doubles) {
      return doubles.sequential().peek(each -> check());
    }
    return stream instanceof Stream<?> any ? any.sequential().peek(each -> check()) : stream;
  }

  private static void watch() {
    while (true) {
      LockSupport.parkNanos(TICK);
      try {
        ALL.removeIf(each -> !each.thread.isAlive());
        ALL.forEach(Deadline::tick);
      } catch (OutOfMemoryError ignored) {
        // The rule that is filling the memory is about to meet the same error.
      }
    }
  }

  private synchronized void tick() {
    // Nearly every question is over before a second tick, and then the slow clock is never loaded.
    if (depth == 0 || ++ticks < 2) {
      return;
    }
    Thread.State state = thread.getState();
    boolean asleep = state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
    long cpuTime = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    spent += asleep || cpuTime < 0 || ticks == 2 ? TICK : cpuTime - lastCpuTime;
    lastCpuTime = cpuTime;
    if (spent <= allowed) {
      return;
    }
    passed = true;
    anyHasPassed = true;
    if (spent > 2 * allowed && insideJavaForARule()) {
      force();
    } else if (asleep) {
      stopped = true;
      interrupted = true;
      thread.interrupt();
    }
  }

  /** None of the program's own work is half done there, so it is safe to stop the thread. */
  private boolean insideJavaForARule() {
    return Stream.of(thread.getStackTrace())
        .map(StackTraceElement::getClassName)
        .filter(name -> name.startsWith("automa."))
        .findFirst()
        .filter(name -> name.startsWith(DrlCompiler.PACKAGE + "."))
        .isPresent();
  }

  /** For one call that never returns, such as a regular expression that backtracks for ever. */
  @SuppressWarnings({"deprecation", "removal"})
  private void force() {
    try {
      thread.stop();
      interrupted = true;
      stopped = true;
      spent = allowed;
    } catch (UnsupportedOperationException | NoSuchMethodError ignored) {
      // Java 20 and later have no way to end such a call.
    }
  }
}
