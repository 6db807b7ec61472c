package automa.store;

import automa.engine.ScriptEntry;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Table;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands in a file.
 *
 * @param memoryLine where the automa's memory is written, or would be
 * @param expect what makes it a test, if it is one
 */
public record Scenario(
    String file,
    int line,
    int memoryLine,
    Table table,
    List<ScriptEntry> script,
    @Nullable Expectation expect) {
  /**
   * Plays the table. Only play shows that a memory lacks a value, so that is given its line here.
   */
  public <T> T play(Supplier<T> playing) {
    try {
      return playing.get();
    } catch (Refusal refusal) {
      Mistake first = refusal.mistakes().get(0);
      throw first.cause().key().startsWith("memory.missing.")
          ? new Refusal(new Mistake(file, memoryLine, first.cause(), first.mend(), ""), refusal)
          : refusal;
    }
  }

  /** The table, with the faces that its test has fixed for the rules' own dice. */
  public Table withItsRolls() {
    return expect == null
        ? table
        : table.withMission(table.mission().withRolls(expect.given().rolls()));
  }
}
