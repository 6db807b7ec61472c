package automa.drools;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A file of rules as Drools' own parser reads it: a flat list of its parts, in the order written.
 * Every tool works on this. It is cached, because loading the parser would slow each start.
 */
public record DrlFile(String text, List<Part> parts) {
  private static final int REMEMBERED = 500;
  private static final Map<String, DrlFile> READ = new ConcurrentHashMap<>();

  /** What a part is, and what its value holds. */
  public enum Kind {
    COMMENT,
    STRING,
    /** Its name. */
    RULE,
    /** Where a rule's name stands. */
    NAME,
    /** Its name. */
    QUERY,
    /** Where a rule gives its own salience, or else the empty place where it could. */
    SALIENCE,
    /**
     * A function's name; "import NAME" or "declare NAME", with no package; for a global, nothing.
     */
    DECLARATION,
    /** NAME=VALUE, with those of the file and "extends". A salience is worked out if it can be. */
    ATTRIBUTE,
    /** One of a rule's top-level conditions; for a pattern, its variable and type. */
    CONDITION,
    /** One test of a top-level pattern. */
    CONSTRAINT,
    CONSEQUENCE,
    /** A method's name, after "orders." or "memory." if that is what it is called on. */
    CALL,
    /**
     * A call's name, the place of an argument from 0, and the text that stands there alone. A role
     * that is compared counts too.
     */
    ARGUMENT,
    /** A message key, and the value for it. */
    MISTAKE,
    /** Drools' own words for bad syntax. */
    SYNTAX
  }

  /** A stretch of the text. */
  public record Part(Kind kind, int start, int end, String value) {
    boolean within(Part whole) {
      return start >= whole.start && end <= whole.end;
    }

    String in(String text) {
      return text.substring(start, end);
    }

    /** One of the words of its value; the last may hold spaces. */
    public String word(int index, int words) {
      return value.split(" ", words)[index];
    }
  }

  public static DrlFile of(String text) {
    if (READ.size() > REMEMBERED) {
      READ.clear();
    }
    return READ.computeIfAbsent(text, unused -> new DrlFile(text, RuleCache.ofUser().parts(text)));
  }

  static Collection<DrlFile> read() {
    return READ.values();
  }

  public Stream<Part> all(Kind kind) {
    return parts.stream().filter(part -> part.kind() == kind);
  }

  Stream<Part> all(Kind kind, Part whole) {
    return all(kind).filter(part -> part.within(whole));
  }

  /** The text with spaces in place of these kinds of part, so that every offset and line holds. */
  String without(Kind... kinds) {
    return blanked(Stream.of(kinds).flatMap(this::all));
  }

  String blanked(Stream<Part> gone) {
    char[] code = text.toCharArray();
    for (Part part : gone.toList()) {
      for (int i = part.start(); i < part.end(); i++) {
        code[i] = code[i] == '\n' ? '\n' : ' ';
      }
    }
    return new String(code);
  }

  public int line(int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  /** Whether the parser may have missed some of its rules. */
  public boolean broken() {
    return all(Kind.SYNTAX).findAny().isPresent() || all(Kind.MISTAKE).findAny().isPresent();
  }
}
