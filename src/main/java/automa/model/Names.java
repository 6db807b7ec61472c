package automa.model;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How names and keywords are matched, whichever way they were typed. */
public final class Names {
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private static final int DIGITS = 12;

  /** Every pass through the rules puts the same few names in order. */
  private static final Map<String, String> SORT_KEYS = new ConcurrentHashMap<>();

  /** By name, in any letter case, with Thug 2 before Thug 10. */
  public static final Comparator<String> ORDER = Comparator.comparing(Names::sortKey);

  private Names() {}

  /** A name as it is shown: composed accents and no spaces around it. */
  public static String tidy(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).replace('\u00a0', ' ').strip();
  }

  /** Full-width digits and letters as their ordinary forms. */
  public static String narrow(String text) {
    return (ascii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFKC)).strip();
  }

  /** Equal for two spellings of one name. Going through upper case makes ß meet SS. */
  public static String key(String name) {
    String folded = narrow(name).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    return folded.contains("  ") || !ascii(folded)
        ? SPACES.matcher(folded).replaceAll(" ")
        : folded;
  }

  /** The key with its numbers padded to one width, so that they sort as numbers. */
  public static String sortKey(String name) {
    if (SORT_KEYS.size() > 4 * Limits.CHARACTERS) {
      SORT_KEYS.clear();
    }
    return SORT_KEYS.computeIfAbsent(name, Names::padded);
  }

  private static String padded(String name) {
    String key = key(name);
    StringBuilder padded = new StringBuilder();
    int start = 0;
    for (int i = 0; i <= key.length(); i++) {
      if (i == key.length() || key.charAt(i) < '0' || key.charAt(i) > '9') {
        padded.append(i == start ? "" : "0".repeat(Math.max(0, DIGITS - (i - start))));
        padded.append(key, start, Math.min(i + 1, key.length()));
        start = i + 1;
      }
    }
    return padded.append('\0').append(key).toString();
  }

  /** Equal for startingChi, starting_chi and Starting-Chi. */
  public static String keyword(String word) {
    return key(word).replace(" ", "").replace("_", "").replace("-", "");
  }

  /** How an enum constant is written in a file: CHI_JUMP is chi-jump. A word stays as it is. */
  public static String word(Object choice) {
    return choice instanceof Enum<?> constant
        ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
        : choice.toString();
  }

  /** Suggests the known word that a slip of the fingers could have turned into this one. */
  public static Optional<Phrase> didYouMean(String typed, Collection<String> known) {
    String slip = key(typed);
    LevenshteinDistance edits = new LevenshteinDistance(Math.min(3, (slip.length() + 2) / 3));
    List<String> backwards = new ArrayList<>(List.of(slip.split("-", -1)));
    Collections.reverse(backwards);
    String swapped = String.join("-", backwards);
    if (!swapped.equals(slip) && known.contains(swapped)) {
      return Optional.of(Phrase.of("mend.did-you-mean", swapped));
    }
    return known.stream()
        .filter(word -> edits.apply(slip, key(word)) >= 0)
        .min(
            Comparator.comparing((String word) -> edits.apply(slip, key(word)))
                .thenComparing(word -> LevenshteinDistance.getDefaultInstance().apply(typed, word))
                .thenComparing(Comparator.naturalOrder()))
        .map(word -> Phrase.of("mend.did-you-mean", word));
  }

  /** The likely word, or else the choices if they are few. */
  public static Phrase mend(String typed, Collection<String> known) {
    Phrase choices =
        known.isEmpty() || known.size() > 40
            ? Phrase.of("mend.check-spelling")
            : Phrase.of("mend.one-of", List.copyOf(known));
    return didYouMean(typed, known).orElse(choices);
  }

  /** Printable ASCII needs no normalizing, and it is nearly all that is ever read. */
  private static boolean ascii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }
}
