package automa.tools.lines;

import static automa.drools.RuleTree.require;

import automa.drools.RuleTree;
import automa.model.Length;
import automa.model.Names;
import automa.view.Numbers;
import automa.view.Words;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts one expression of a rule into words, from the messages term.NAME. A part that has none is of
 * another shape.
 */
final class TermWording {
  private static final Map<String, String> OPERATORS =
      Map.ofEntries(
          Map.entry("||", "or"),
          Map.entry("&&", "and"),
          Map.entry(">=", "at-least"),
          Map.entry("<=", "at-most"),
          Map.entry("==", "equal"),
          Map.entry("!=", "unequal"),
          Map.entry(">", "over"),
          Map.entry("<", "under"),
          Map.entry("+", "plus"),
          Map.entry("-", "minus"),
          Map.entry("*", "times"));

  private final Numbers numbers;
  private final Words words;

  /** The words for each variable that has some. */
  private final Map<String, String> variables = new HashMap<>();

  /** The key that each variable for a setting, or for a group of them, stands for. */
  private final Map<String, String> settings = new HashMap<>();

  TermWording(Numbers numbers) {
    this.numbers = numbers;
    this.words = numbers.words();
  }

  void call(String variable, String said) {
    variables.put(variable, said);
  }

  /** The value is read from the settings. */
  void callSetting(String variable, Expression value) {
    settings.put(variable, settingKey(value, true).orElseThrow(RuleTree.OtherShape::new));
  }

  private Optional<String> settingKey(Expression term, boolean inSettings) {
    if (term.isNameExpr()) {
      String name = term.asNameExpr().getNameAsString();
      return Optional.ofNullable(settings.getOrDefault(name, inSettings ? name : null));
    }
    if (term instanceof FieldAccessExpr field) {
      return settingKey(field.getScope(), inSettings).map(key -> key + "." + field.getName());
    }
    if (term instanceof MethodCallExpr call && call.getArguments().isEmpty()) {
      return call.getScope()
          .flatMap(scope -> settingKey(scope, inSettings))
          .map(key -> key + "." + call.getName());
    }
    return term instanceof MethodCallExpr call
            && inSettings
            && call.getScope().isEmpty()
            && List.of("whole", "length", "flag").contains(call.getNameAsString())
            && call.getArgument(0) instanceof StringLiteralExpr key
        ? Optional.of(key.asString())
        : Optional.empty();
  }

  String say(Expression term) {
    Optional<String> setting = settingKey(term, false);
    if (setting.isPresent()) {
      String value = numbers.value(setting.get());
      require(!value.equals(setting.get()));
      return words.sayOr("term." + setting.get(), value);
    }
    if (term.isEnclosedExpr()) {
      return say(term.asEnclosedExpr().getInner());
    }
    if (term.isIntegerLiteralExpr() || term.isDoubleLiteralExpr()) {
      return term.asLiteralStringValueExpr().getValue();
    }
    if (term instanceof StringLiteralExpr text) {
      return text.asString();
    }
    if (term instanceof UnaryExpr unary) {
      return unary(unary);
    }
    if (term instanceof BinaryExpr binary) {
      return binary(binary);
    }
    if (term instanceof FieldAccessExpr field) {
      return member(field.getScope(), field.getNameAsString(), List.of());
    }
    if (term instanceof MethodCallExpr call) {
      return member(call.getScope().orElse(null), call.getNameAsString(), call.getArguments());
    }
    require(term.isNameExpr() || term.isThisExpr());
    String name = term.isThisExpr() ? "this" : name(term);
    String variable = variables.get(name);
    return variable == null ? message("term." + name, List.of()) : variable;
  }

  /** In brackets if it has parts of its own, since words have no precedence. */
  String operand(Expression term) {
    return term.isEnclosedExpr()
        ? operand(term.asEnclosedExpr().getInner())
        : term.isBinaryExpr() ? words.say("term.in-brackets", say(term)) : say(term);
  }

  private String unary(UnaryExpr term) {
    Expression inner = term.getExpression();
    if (term.getOperator() == UnaryExpr.Operator.MINUS) {
      return "−" + operand(inner);
    }
    require(term.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT);
    return inner instanceof FieldAccessExpr field
            && name(field.getScope()).equals("walk")
            && field.getNameAsString().equals("far")
        ? words.say("term.reachable")
        : words.say("term.not", operand(inner));
  }

  private String binary(BinaryExpr term) {
    String subject = name(term.getLeft());
    if (term.getOperator() == BinaryExpr.Operator.EQUALS
        && List.of("rank", "kind", "verb").contains(subject)) {
      return argument(subject, term.getRight());
    }
    String operator = OPERATORS.get(term.getOperator().asString());
    require(operator != null);
    return words.say("term." + operator, side(term, term.getLeft()), side(term, term.getRight()));
  }

  /** A comparison needs no brackets within "and" or "or", nor a sum within a comparison. */
  private String side(BinaryExpr whole, Expression side) {
    return side instanceof BinaryExpr part && tightness(part) > tightness(whole)
        ? say(side)
        : operand(side);
  }

  private static int tightness(BinaryExpr term) {
    return switch (term.getOperator()) {
      case OR, AND -> 0;
      case PLUS, MINUS, MULTIPLY -> 2;
      default -> 1;
    };
  }

  private String member(@Nullable Expression owner, String member, List<Expression> given) {
    String of = owner == null ? "" : name(owner);
    if (List.of("Rank", "FeatureKind", "Effect").contains(of)) {
      return message(
          (of.equals("Effect") ? "effect." : "page.choice.") + Names.key(member), List.of());
    }
    if (owner != null && member.equals("in")) {
      return words.say(
          "term.among", say(owner), given.stream().map(each -> argument(of, each)).toList());
    }
    if (owner != null && member.equals("size")) {
      return words.say("term.number", say(owner));
    }
    String said = message("term." + member, arguments(member, given));
    if (owner == null || of.equals("distance")) {
      return said;
    }
    String whose = say(owner);
    return whose.equals(words.say("term.Actor")) && given.isEmpty()
        ? words.say("term.its", said)
        : words.say("term.of", whose, said);
  }

  List<String> arguments(String method, List<Expression> given) {
    return given.stream().map(each -> argument(method, each)).toList();
  }

  /** What a text means hangs on what it is given to. */
  private String argument(String method, Expression value) {
    if (!(value instanceof StringLiteralExpr literal)) {
      return operand(value);
    }
    String text = literal.asString();
    return switch (method) {
      case "within", "lengthOf", "upTo" ->
          words.say("{0}", Length.parse(text).orElseThrow(RuleTree.OtherShape::new));
      case "has", "give", "giving", "clear", "clearing" ->
          new LineWording(words).label(Parameter.STATE, text);
      case "inflict", "allow", "lessen" -> words.sayOr("effect." + text, text);
      case "answer" -> new LineWording(words).label(Parameter.QUESTION, text);
      case "verb" -> words.sayOr("line.verb." + text, text);
      default -> text;
    };
  }

  /** The message must be for just so many values. */
  String message(String key, List<String> values) {
    require(words.knows(key));
    String shape = words.say(key, IntStream.range(0, 4).mapToObj(i -> "<" + i + ">").toArray());
    require(
        IntStream.range(0, 4).filter(i -> shape.contains("<" + i + ">")).max().orElse(-1)
            == values.size() - 1);
    return words.say(key, values.toArray());
  }

  /** Empty for anything but a bare name. */
  static String name(Expression term) {
    return term.isNameExpr() ? term.asNameExpr().getNameAsString() : "";
  }
}
