package automa.view;

import static java.util.Objects.requireNonNullElse;

import automa.model.Length;
import automa.words.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts a rule into words, for one that has no message of its own. Each part of its text that has a
 * message term.NAME becomes that, and any other part stands as it was written.
 */
final class RuleWording {
  private static final Pattern BINDING = Pattern.compile("(\\$\\w+) ?: ?(.*)");
  private static final Pattern CALL = Pattern.compile("(\\w+)(?: ?\\((.*)\\))?");
  private static final Pattern COUNT = Pattern.compile("List\\((.*)\\) from collect ?\\((.*)\\)");

  /** From the loosest to the tightest, each with its message. */
  private static final List<Map.Entry<String, String>> OPERATORS =
      List.of(
          Map.entry("||", "or"),
          Map.entry("&&", "and"),
          Map.entry(" and ", "and"),
          Map.entry(" memberOf ", "among"),
          Map.entry(" in ", "among"),
          Map.entry(">=", "at-least"),
          Map.entry("<=", "at-most"),
          Map.entry("==", "equal"),
          Map.entry("!=", "unequal"),
          Map.entry(">", "over"),
          Map.entry("<", "under"),
          Map.entry(" + ", "plus"),
          Map.entry(" - ", "minus"),
          Map.entry(" * ", "times"));

  private final Words words;
  private final UnaryOperator<String> setting;
  private final Map<String, String> variables = new HashMap<>();

  /** Setting gives the value of one, by its key. */
  RuleWording(Words words, UnaryOperator<String> setting) {
    this.words = words;
    this.setting = setting;
  }

  String of(List<String> conditions, String consequence) {
    List<String> when = conditions.stream().map(this::say).filter(text -> !text.isEmpty()).toList();
    List<String> then =
        Stream.of(consequence.split("\\borders ?\\.", -1))
            .skip(1)
            .flatMap(order -> split(split(order, ";").get(0), ".").stream())
            .map(this::order)
            .filter(text -> !text.isEmpty())
            .toList();
    return words.say(
        when.isEmpty() ? "term.always" : "term.rule",
        String.join(words.say("term.then"), when),
        then);
  }

  private String order(String code) {
    Matcher call = CALL.matcher(code);
    if (!call.matches() || call.group(2) == null) {
      return code;
    }
    List<String> given = split(call.group(2), ",");
    String name = call.group(1);
    if (Set.of("because", "breakingTie", "worded").contains(name)) {
      return "";
    }
    Object[] values = given.stream().map(this::say).toArray();
    if (name.equals("step") || name.equals("remind")) {
      String key = (name.equals("step") ? "step." : "") + unquoted(given.get(0));
      String text =
          name.equals("step") && !words.knows(key)
              ? Stream.of(values).map(String::valueOf).collect(Collectors.joining(" "))
              : words.say(key, Arrays.copyOfRange(values, 1, values.length));
      return text.replaceFirst("[.。]$", "");
    }
    return words.knows("term.do." + name) ? words.say("term.do." + name, values) : code;
  }

  private String say(String code) {
    Matcher binding = BINDING.matcher(code);
    if (binding.matches()) {
      return bind(binding.group(1), binding.group(2));
    }
    if (code.matches("actionsLeft ?> ?0|")) {
      return "";
    }
    if (code.equals("!walk.far")) {
      return words.say("term.reachable");
    }
    if (code.startsWith("this memberOf $")) {
      return words.say("term.one-of-those");
    }
    if (code.startsWith("exists ")) {
      return say(code.substring("exists ".length()));
    }
    if (code.startsWith("not ")) {
      return words.say("term.none", say(code.substring("not ".length())));
    }
    for (Map.Entry<String, String> operator : OPERATORS) {
      List<String> sides = split(code, operator.getKey());
      if (sides.size() > 1) {
        return sides.get(0).matches("rank|kind|verb") && operator.getValue().equals("equal")
            ? say(sides.get(1))
            : sides.stream()
                .map(this::say)
                .reduce((one, other) -> words.say("term." + operator.getValue(), one, other))
                .orElseThrow();
      }
    }
    if (code.startsWith("!")) {
      return words.say("term.not", say(code.substring(1)));
    }
    if (code.startsWith("(") && code.endsWith(")")) {
      return words.say("{0}", list(code.substring(1, code.length() - 1)));
    }
    Matcher count = COUNT.matcher(code);
    if (count.matches()) {
      variables.put("size", words.say("term.number", say(count.group(2))));
      return say(count.group(1));
    }
    return code.startsWith("\"") ? text(unquoted(code)) : path(code);
  }

  /** A variable for a fact is called after its kind, and any other stands for its value. */
  private String bind(String variable, String code) {
    String type = code.replaceFirst(" ?\\(.*", "");
    Matcher count = COUNT.matcher(code);
    if (count.matches()) {
      variables.put(variable, say(count.group(2)));
      return count.group(1).isBlank() ? "" : say(code);
    }
    boolean fact = Character.isUpperCase(type.charAt(0));
    variables.put(
        variable,
        fact
            ? words.sayOr("term.that." + type, variable)
            : words.sayOr("term." + code, setting.apply(say(code))));
    return fact ? say(code) : "";
  }

  private String text(String typed) {
    return Length.parse(typed)
        .map(length -> words.say("{0}", length))
        .orElse(words.sayOr("state." + typed, words.sayOr("term.verb." + typed, typed)));
  }

  private String path(String code) {
    List<String> parts = split(code, ".");
    if (code.matches("-?[\\d.]+")) {
      return code;
    }
    if (parts.size() == 2 && parts.get(0).matches("Rank|FeatureKind|Effect")) {
      return words.sayOr(
          (parts.get(0).equals("Effect") ? "effect." : "page.choice.") + Names.key(parts.get(1)),
          code);
    }
    if (parts.size() == 2 && parts.get(1).equals("size")) {
      return words.say("term.number", member(parts.get(0)));
    }
    if (parts.size() == 2
        && member(parts.get(0)).equals(words.say("term.Actor"))
        && !parts.get(1).matches(".*\\(.+\\)")) {
      return words.say("term.its", member(parts.get(1)));
    }
    return parts.stream()
        .map(this::member)
        .reduce((owner, member) -> owner.isEmpty() ? member : words.say("term.of", owner, member))
        .orElseThrow();
  }

  private String member(String code) {
    Matcher call = CALL.matcher(code);
    if (!call.matches() || variables.containsKey(code)) {
      return variables.getOrDefault(code, code);
    }
    String name = call.group(1);
    List<String> inside = list(requireNonNullElse(call.group(2), ""));
    if (name.matches("whole|length|flag") && inside.size() == 1) {
      return setting.apply(inside.get(0));
    }
    if (name.matches("distance|this")
        || (inside.isEmpty() && name.matches("Actor|Chi|AutomaGang|Settings"))) {
      return "";
    }
    if (Character.isUpperCase(name.charAt(0))) {
      String kind = words.sayOr("term." + name, name);
      return inside.isEmpty() ? kind : words.say("term.which", kind, inside);
    }
    return words.knows("term." + name) ? words.say("term." + name, inside.toArray()) : code;
  }

  private List<String> list(String code) {
    return split(code, ",").stream().map(this::say).filter(text -> !text.isEmpty()).toList();
  }

  private static String unquoted(String code) {
    return code.replaceAll("^\"|\"$", "");
  }

  /** At each separator that is outside all brackets and quotes. */
  private static List<String> split(String code, String separator) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    boolean quoted = false;
    for (int i = 0; i < code.length(); i++) {
      char at = code.charAt(i);
      quoted ^= at == '"' && (i == 0 || code.charAt(i - 1) != '\\');
      depth += quoted ? 0 : at == '(' ? 1 : at == ')' ? -1 : 0;
      if (!quoted && depth == 0 && i >= start && code.startsWith(separator, i)) {
        parts.add(code.substring(start, i).strip());
        start = i + separator.length();
      }
    }
    parts.add(code.substring(start).strip());
    return parts;
  }
}
