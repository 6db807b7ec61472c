package automa.view;

import static java.util.stream.Collectors.joining;

import automa.model.Phrase;
import automa.model.Point;
import automa.store.PlainJson;
import automa.store.Shipped;
import com.samskivert.mustache.Mustache;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Fills the Mustache templates of pages, pictures and reports. Each value is escaped as XML. */
public final class Template {
  private Template() {}

  /** In a template, a phrase is said, and so is a message's key between the tags of "say". */
  public static String fill(String name, Words words, Object values) {
    Mustache.Lambda say = (key, out) -> out.write(escape(words.say(key.execute())));
    Mustache.Formatter shown =
        value -> value instanceof Phrase phrase ? words.say(phrase) : value.toString();
    return Mustache.compiler()
        .nullValue("")
        .emptyStringIsFalse(true)
        .zeroIsFalse(true)
        .withEscaper(Template::escape)
        .withFormatter(
            value -> value instanceof Double number ? tenths(number) : shown.format(value))
        .compile(Shipped.resource("templates/" + name))
        .execute(Map.of("say", say, "page", values));
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(Words.plain(text));
  }

  /** As SVG takes them. */
  public static String points(Stream<Point> path) {
    return path.map(at -> tenths(at.x()) + "," + tenths(at.y())).collect(joining(" "));
  }

  private static String tenths(double number) {
    return PlainJson.number(Math.rint(number * 10) / 10).toPlainString();
  }
}
