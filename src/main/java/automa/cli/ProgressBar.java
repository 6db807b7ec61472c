package automa.cli;

import java.io.PrintWriter;

/** A bar that only ever grows, so that it suits a log as well as a terminal. */
final class ProgressBar {
  private static final int WIDTH = 40;

  private final PrintWriter screen;
  private final int whole;
  private long done;

  ProgressBar(PrintWriter screen, int whole) {
    this.screen = screen;
    this.whole = whole;
    screen.println("0%" + " ".repeat(WIDTH - 6) + "100%");
  }

  synchronized void advance() {
    int grown = (int) ((done + 1) * WIDTH / whole - done * WIDTH / whole);
    screen.print((Main.printsBlocks() ? "█" : "#").repeat(grown));
    if (++done == whole) {
      screen.println();
    }
    screen.flush();
  }
}
