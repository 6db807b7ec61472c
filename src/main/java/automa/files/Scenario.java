package automa.files;

import automa.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * A table as it stands in a file.
 *
 * @param expect what makes it a test, if it is one
 */
public record Scenario(String file, int line, Table table, @Nullable Expectation expect) {}
