package automa.drools;

import static java.util.Map.entry;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Finds the characters that a word processor or a web page puts in place of plain ones. */
final class PastedText {
  private static final Pattern SUSPECT =
      Pattern.compile("&(?:gt|lt|amp|quot|nbsp|#\\d+);|[^\\t\\r\\n -~]");
  private static final Map<String, String> PLAIN =
      Map.ofEntries(
          entry("“”„‟«»″「」『』", "\""),
          entry("‘’‚‛′", "'"),
          entry("‐‑‒–—―−", "-"),
          entry("≥≧", ">="),
          entry("≤≦", "<="),
          entry("≠", "!="),
          entry("×", "*"),
          entry("÷", "/"),
          entry("、", ","),
          entry("。", "."));

  private PastedText() {}

  /** The first on each line, outside comments, texts and the names of rules. */
  static List<Mistake> in(RuleSet.Drl file) {
    DrlFile parsed = DrlFile.of(file.text());
    Map<Integer, Mistake> byLine = new TreeMap<>();
    // Past a text that cannot be read, comments and texts are no longer told from code.
    int last =
        parsed
            .all(DrlFile.Kind.MISTAKE)
            .filter(part -> part.value().matches("rules.(open-text|backslash) "))
            .mapToInt(part -> parsed.line(part.start()))
            .min()
            .orElse(Integer.MAX_VALUE);
    String code = parsed.blanked(parsed.parts().stream().filter(part -> harmless(part, file)));
    for (MatchResult found : SUSPECT.matcher(code).results().toList()) {
      int line = parsed.line(found.start());
      Phrase cause = mistake(found.group()).orElse(null);
      if (cause != null && line <= last) {
        byLine.putIfAbsent(line, new Mistake(file.path(), line, cause, null, ""));
      }
    }
    return byLine.values().stream().map(mistake -> mistake.quoting(file.text())).toList();
  }

  /** A text that a curly quote was meant to close runs on past the end of its line. */
  private static boolean harmless(DrlFile.Part part, RuleSet.Drl file) {
    return switch (part.kind()) {
      case COMMENT -> true;
      case STRING -> part.in(file.text()).matches(".*");
      case NAME -> part.in(file.text()).matches("[^\\p{Z}\\p{Pi}\\p{Pf}]*");
      default -> false;
    };
  }

  private static Optional<Phrase> mistake(String pasted) {
    int first = pasted.codePointAt(0);
    String code = String.format("U+%04X", first);
    if (first == '\u3000') {
      return Optional.of(Phrase.of("rules.full-width-space"));
    }
    if (Character.isSpaceChar(first)) {
      return Optional.of(Phrase.of("rules.pasted-space", code));
    }
    if (Character.getType(first) == Character.FORMAT || Character.isISOControl(first)) {
      return Optional.of(Phrase.of("rules.pasted-invisible", code));
    }
    String plain =
        PLAIN.entrySet().stream()
            .filter(each -> each.getKey().contains(pasted))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(Names.narrow(StringEscapeUtils.unescapeHtml4(pasted)));
    if (!plain.equals(pasted) && !SUSPECT.matcher(plain).find()) {
      return Optional.of(Phrase.of("rules.pasted", pasted, plain));
    }
    return Character.isJavaIdentifierPart(first)
        ? Optional.empty()
        : Optional.of(Phrase.of("rules.pasted-sign", pasted, code));
  }
}
