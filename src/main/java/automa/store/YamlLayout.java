package automa.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.Parser;

/** Where each value and comment of a sound YAML text stands, and how to splice the text. */
final class YamlLayout {
  private static final Pattern COMMENT = Pattern.compile("#[^\r\n]*");
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  /** A value as it is written. An alias is a place of its own, with nothing in it. */
  record Place(Event event, int start, int end, List<Member> members) {
    boolean is(Event.ID kind) {
      return event.getEventId() == kind;
    }

    boolean isBlock() {
      return event instanceof CollectionStartEvent several && !several.isFlow();
    }

    boolean isBlank() {
      return event instanceof ScalarEvent scalar
          && (YamlParser.isNull(scalar) || scalar.getValue().isBlank());
    }

    String text() {
      return event instanceof ScalarEvent scalar ? scalar.getValue() : "";
    }
  }

  /** A mapping's entry; or a list's item, which is its own key. */
  record Member(Place key, Place value) {}

  private final String text;
  private final int[] offsets;
  private final Parser events;

  /** The text with its scalars masked, so that what is left is signs and comments. */
  private final char[] masked;

  private final List<Place> documents = new ArrayList<>();
  private final List<MatchResult> comments;
  private final String signs;

  YamlLayout(String text) {
    this.text = text;
    // The parser counts code points.
    offsets = new int[text.length() + 1];
    for (int i = 0; offsets[i] < text.length(); i++) {
      offsets[i + 1] = text.offsetByCodePoints(offsets[i], 1);
    }
    masked = text.replace('\u00a0', ' ').toCharArray();
    events = YamlParser.events(text);
    while (events.hasNext()) {
      if (events.next().getEventId() == Event.ID.DocumentStart) {
        documents.add(place());
      }
    }
    comments = COMMENT.matcher(new String(masked)).results().toList();
    comments.forEach(comment -> Arrays.fill(masked, comment.start(), comment.end(), ' '));
    signs = new String(masked);
  }

  private Place place() {
    Event event = events.next();
    int start = offset(event.getStartMark());
    int end = offset(event.getEndMark());
    List<Member> members = new ArrayList<>();
    if (event instanceof CollectionStartEvent several) {
      while (!events.checkEvent(Event.ID.MappingEnd) && !events.checkEvent(Event.ID.SequenceEnd)) {
        Place key = place();
        members.add(new Member(key, event.getEventId() == Event.ID.MappingStart ? place() : key));
      }
      // The parser ends a block after the comments and blank lines that follow it.
      int closed = offset(events.next().getEndMark());
      end = several.isFlow() ? closed : members.get(members.size() - 1).value().end();
    } else if (event instanceof ScalarEvent scalar) {
      end = start + text.substring(start, end).stripTrailing().length();
      boolean headed = scalar.isLiteral() || scalar.isFolded();
      Arrays.fill(masked, headed ? Math.min(end, lineEnd(start) + 1) : start, end, 'x');
    }
    return new Place(event, start, end, members);
  }

  private int offset(Optional<Mark> mark) {
    return offsets[mark.orElseThrow().getIndex()];
  }

  Optional<Place> document() {
    return documents.stream().filter(root -> !root.isBlank()).findFirst();
  }

  List<String> comments() {
    return comments.stream().map(comment -> comment.group().strip()).toList();
  }

  boolean hasComment(Member member) {
    return comments.stream()
        .anyMatch(each -> each.start() > start(member) && each.start() < member.value().end());
  }

  /** An item of a block begins at its dash. */
  int start(Member member) {
    int start = member.key().start();
    int sign = signBefore(start);
    return sign >= 0 && signs.charAt(sign) == '-' && member.key().equals(member.value())
        ? sign
        : start;
  }

  /** The last thing before an offset that is neither space nor comment. */
  int signBefore(int offset) {
    return signs.substring(0, offset).stripTrailing().length() - 1;
  }

  /** The end of the comma, and of its spaces, if one comes next. */
  Optional<Integer> commaAfter(int offset) {
    Matcher comma = Pattern.compile("\\s*,").matcher(signs).region(offset, signs.length());
    return comma.lookingAt()
        ? Optional.of(comma.end() + (text.startsWith(" ", comma.end()) ? 1 : 0))
        : Optional.empty();
  }

  int lineStart(int offset) {
    return Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;
  }

  int lineEnd(int offset) {
    Matcher end = LINE_END.matcher(text);
    return end.find(offset) ? end.start() : text.length();
  }

  /** The line end that is in use at an offset. */
  private String newline(int offset) {
    return LINE_END
        .matcher(text)
        .results()
        .reduce((one, next) -> one.start() >= offset ? one : next)
        .map(MatchResult::group)
        .orElse("\n");
  }

  String insert(int at, String added) {
    return text.substring(0, at) + added.replace("\n", newline(at)) + text.substring(at);
  }

  /** The comments in the stretch stay on their lines, and a line that is left empty goes. */
  String replace(int from, int to, String with) {
    StringBuilder result = new StringBuilder(text.substring(0, lineStart(from)));
    String head = text.substring(lineStart(from), from) + with.replace("\n", newline(from));
    int row = lineStart(from);
    do {
      int end = lineEnd(row);
      int next = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
      String tail = to <= end ? text.substring(to, end) : commentIn(row, end);
      if (!head.isBlank()) {
        result.append(head).append(tail.startsWith("#") && !head.endsWith(" ") ? " " : "");
        result.append(tail).append(text, end, next);
      } else if (!tail.isBlank()) {
        String line = text.substring(row, end);
        result.append(line, 0, line.length() - line.stripLeading().length());
        result.append(tail.stripLeading()).append(text, end, next);
      }
      head = "";
      row = next;
    } while (row <= to && row < text.length());
    return result + text.substring(row);
  }

  /** With the spaces before it. */
  private String commentIn(int row, int end) {
    return comments.stream()
        .filter(comment -> comment.end() == end)
        .map(comment -> row + text.substring(row, comment.start()).stripTrailing().length())
        .map(start -> text.substring(start, end))
        .findFirst()
        .orElse("");
  }
}
