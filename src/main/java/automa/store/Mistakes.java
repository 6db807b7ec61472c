package automa.store;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the mistakes of one file, so that they are all reported together. */
public final class Mistakes {
  /** Past this many, the file is probably not what it was taken for. */
  private static final int MOST = 1000;

  private final String file;
  private final Set<Mistake> found = new LinkedHashSet<>();

  public Mistakes(String file) {
    this.file = file;
  }

  /**
   * Refuses a word that is none of those known, and suggests one. The label is the message's {0}.
   */
  public static Refusal unknown(String key, String label, String typed, Collection<String> known) {
    return new Refusal(Mistake.of(key, label, typed).mendedBy(Names.mend(typed, known)));
  }

  /** The known word that was typed, however it was spelt; any other is refused. */
  public static String oneOf(String label, String typed, Collection<String> known) {
    return known.stream()
        .filter(word -> Names.keyword(word).equals(Names.keyword(typed)))
        .findFirst()
        .orElseThrow(() -> unknown("value.unknown-word", label, typed, known));
  }

  public void add(int line, Phrase cause, @Nullable Phrase mend) {
    found.add(new Mistake(file, line, cause, mend, ""));
    if (found.size() >= MOST) {
      throw refusal();
    }
  }

  /** For a mistake after which there is no point in reading on. */
  public Refusal fatal(int line, Phrase cause, @Nullable Phrase mend) {
    add(line, cause, mend);
    return refusal();
  }

  public void refuseIfAny() {
    if (!found.isEmpty()) {
      throw refusal();
    }
  }

  public String file() {
    return file;
  }

  public List<Mistake> found() {
    return found.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
  }

  private Refusal refusal() {
    return new Refusal(found());
  }
}
