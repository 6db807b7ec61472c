package automa.tools.lines;

import static automa.drools.RuleTree.require;

import automa.drools.RuleText;
import automa.drools.RuleTree;
import automa.model.RuleSet;
import automa.view.Numbers;
import automa.view.Words;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Puts a rule that has no message of its own into words, if every part of it is understood. */
record RuleWording(RuleTree rule, Words words, TermWording terms) {
  /** They alter only how an order is told. */
  private static final Set<String> TELLING = Set.of("because", "breakingTie", "worded");

  /** Of any other two orders or details, only one may count. */
  private static final Set<String> ADDING_UP =
      Set.of("give", "clear", "pay", "gain", "remind", "giving", "clearing");

  static Optional<String> of(RuleText rule, List<RuleSet.Drl> files, Numbers numbers) {
    try {
      RuleTree tree = RuleTree.of(rule, files);
      return Optional.of(
          new RuleWording(tree, numbers.words(), new TermWording(numbers)).sentence());
    } catch (RuleTree.OtherShape other) {
      return Optional.empty();
    }
  }

  private String sentence() {
    List<String> when = new ArrayList<>();
    rule.conditions().forEach(pattern -> condition(pattern).ifPresent(when::add));
    List<List<MethodCallExpr>> orders = rule.consequence().stream().map(this::chain).toList();
    require(
        !orders.isEmpty() && orders.stream().filter(chain -> !addsUp(chain.get(0))).count() <= 1);
    return sentence(words, when, orders.stream().flatMap(List::stream).map(this::order).toList());
  }

  static String sentence(Words words, List<String> when, List<String> then) {
    String conditions = String.join(words.say("term.then"), when);
    return words.say(when.isEmpty() ? "term.always" : "term.rule", conditions, then);
  }

  /** Empty if it only gives names to things. */
  private Optional<String> condition(RuleTree.Pattern pattern) {
    String type = pattern.type();
    if (pattern.absent()) {
      return Optional.of(words.say("term.none", fact(type, pattern.tests())));
    }
    if (pattern.collected() != null) {
      return count(pattern, fact(pattern.collected().type(), pattern.collected().tests()));
    }
    // "That opponent" must leave no doubt as to which.
    Stream<RuleTree.Pattern> present = rule.conditions().stream().filter(each -> !each.absent());
    boolean alone = present.filter(each -> each.type().equals(type)).count() == 1;
    if (!pattern.variable().isEmpty()
        && words.knows("term.that." + type)
        && (type.equals("Actor") || alone)) {
      terms.call(pattern.variable(), words.say("term.that." + type));
    }
    List<Expression> tests = new ArrayList<>();
    for (Expression test : pattern.tests()) {
      if (test instanceof AssignExpr binding && type.equals("Settings")) {
        terms.callSetting(TermWording.name(binding.getTarget()), binding.getValue());
      } else if (!type.equals("Actor") || !hasAnAction(test)) {
        tests.add(test);
      }
    }
    return tests.isEmpty() && Set.of("Actor", "Chi", "AutomaGang", "Settings").contains(type)
        ? Optional.empty()
        : Optional.of(fact(type, tests));
  }

  /** It goes without saying. */
  private static boolean hasAnAction(Expression test) {
    return test instanceof BinaryExpr over
        && over.getOperator() == BinaryExpr.Operator.GREATER
        && TermWording.name(over.getLeft()).equals("actionsLeft")
        && over.getRight().isIntegerLiteralExpr()
        && over.getRight().asIntegerLiteralExpr().getValue().equals("0");
  }

  private Optional<String> count(RuleTree.Pattern list, String collected) {
    require(list.type().equals("List"));
    terms.call(list.variable(), collected);
    terms.call("size", words.say("term.number", collected));
    return list.tests().isEmpty()
        ? Optional.empty()
        : Optional.of(words.say("{0}", tests(list.tests())));
  }

  private String fact(String type, List<Expression> tests) {
    String kind = terms.message("term." + type, List.of());
    return tests.isEmpty() ? kind : words.say("term.which", kind, tests(tests));
  }

  private List<String> tests(List<Expression> tests) {
    return tests.stream()
        .map(
            test -> tests.size() > 1 && offersAChoice(test) ? terms.operand(test) : terms.say(test))
        .toList();
  }

  private static boolean offersAChoice(Expression test) {
    return test.findFirst(BinaryExpr.class, each -> each.getOperator() == BinaryExpr.Operator.OR)
        .isPresent();
  }

  /** An order, and then the details that are chained to it. */
  private List<MethodCallExpr> chain(Statement statement) {
    require(statement.isExpressionStmt());
    List<MethodCallExpr> calls = new ArrayList<>();
    Expression link = statement.asExpressionStmt().getExpression();
    while (link instanceof MethodCallExpr call) {
      if (!TELLING.contains(call.getNameAsString())) {
        calls.add(0, call);
      }
      link = call.getScope().orElseThrow(RuleTree.OtherShape::new);
    }
    List<String> once =
        calls.stream().filter(call -> !addsUp(call)).map(MethodCallExpr::getNameAsString).toList();
    require(TermWording.name(link).equals("orders") && !calls.isEmpty());
    require(once.size() == Set.copyOf(once).size());
    require(
        statement.findAll(NameExpr.class, name -> name.getNameAsString().equals("orders")).size()
            == 1);
    return calls;
  }

  private static boolean addsUp(MethodCallExpr call) {
    return ADDING_UP.contains(call.getNameAsString());
  }

  private String order(MethodCallExpr call) {
    String name = call.getNameAsString();
    List<String> values = terms.arguments(name, call.getArguments());
    if (!name.equals("step") && !name.equals("remind")) {
      return terms.message("term.do." + name, values);
    }
    require(call.getArguments().getFirst().orElse(null) instanceof StringLiteralExpr);
    String key = (name.equals("step") ? "step." : "") + values.get(0);
    String text =
        name.equals("step") && !words.knows(key)
            ? String.join(" ", values)
            : words.say(key, values.stream().skip(1).toArray());
    return text.replaceFirst("[.。]$", "");
  }
}
