package automa.app;

import automa.drools.RuleCache;
import automa.drools.Rulebook;
import automa.store.RulesFolder;
import java.io.IOException;
import java.nio.file.Path;

/** Run by the build: compiles the shipped rules into the jar, so that a first run need not. */
public final class Precompiler {
  private Precompiler() {}

  /** The one argument is the folder that becomes the jar's {@link RuleCache#BUILT_IN}. */
  public static void main(String[] args) throws IOException {
    new Rulebook(RulesFolder.shipped().read(), new RuleCache(Path.of(args[0]))).fillCache();
  }
}
