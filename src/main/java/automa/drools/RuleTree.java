package automa.drools;

import automa.model.RuleSet;
import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.antlr.runtime.RecognitionException;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DRLFactory;
import org.drools.drl.parser.lang.DRLParser;
import org.drools.mvel.parser.DrlxParser;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** A rule that is a plain list of patterns and a consequence, as the parsers read it. */
public record RuleTree(List<Pattern> conditions, List<Statement> consequence) {
  /** The attributes that say nothing of when a rule applies, beyond its place. */
  private static final Set<String> PLAIN = Set.of("salience", "agenda-group", "extends", "dialect");

  /**
   * One condition.
   *
   * @param absent it holds when there is no such fact
   * @param variable empty if it has none that the rest of the rule can use
   * @param tests a binding is an assignment, and an operator such as "in" is a call on its left
   *     side
   * @param collected for a list, what is collected into it
   */
  public record Pattern(
      boolean absent,
      String variable,
      String type,
      List<Expression> tests,
      @Nullable Pattern collected) {}

  /** Thrown at the first part of a rule that has any other shape. */
  public static final class OtherShape extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** With the conditions of the rules that it extends. The files are all that are in force. */
  public static RuleTree of(RuleText rule, List<RuleSet.Drl> files) {
    List<RuleText> lineage = rule.lineage(RuleText.in(files));
    List<String> declared =
        RuleText.in(files, DrlFile.Kind.DECLARATION).stream()
            .map(each -> each.name().replace("import ", ""))
            .toList();
    List<Pattern> conditions = new ArrayList<>();
    for (RuleText each : lineage) {
      require(each.calls().noneMatch(declared::contains));
      conditions.addAll(patterns(parse(each).getLhs()));
    }
    require(rule.salience() != Integer.MAX_VALUE);
    require(rule.attributes().allMatch(each -> PLAIN.contains(each.split("=", 2)[0])));
    ParseResult<BlockStmt> then =
        new JavaParser().parseBlock("{" + parse(rule).getConsequence() + "\n}");
    require(then.isSuccessful());
    return new RuleTree(conditions, then.getResult().orElseThrow().getStatements());
  }

  public static void require(boolean understood) {
    if (!understood) {
      throw new OtherShape();
    }
  }

  private static RuleDescr parse(RuleText rule) {
    try {
      DRLParser parser = DRLFactory.buildParser(rule.text() + "\n", LanguageLevelOption.DRL6);
      return parser.compilationUnit().getRules().stream()
          .filter(parsed -> parsed.getNamedConsequences().isEmpty())
          .findFirst()
          .orElseThrow(OtherShape::new);
    } catch (RecognitionException e) {
      throw new OtherShape();
    }
  }

  private static List<Pattern> patterns(BaseDescr condition) {
    if (condition instanceof AndDescr all) {
      return all.getDescrs().stream().flatMap(each -> patterns(each).stream()).toList();
    }
    if (condition instanceof NotDescr || condition instanceof ExistsDescr) {
      List<? extends BaseDescr> inside = ((ConditionalElementDescr) condition).getDescrs();
      require(inside.size() == 1);
      Pattern one = pattern(inside.get(0));
      require(one.collected() == null);
      return List.of(new Pattern(condition instanceof NotDescr, "", one.type(), one.tests(), null));
    }
    return List.of(pattern(condition));
  }

  private static Pattern pattern(BaseDescr condition) {
    if (!(condition instanceof PatternDescr pattern) || pattern.isUnification()) {
      throw new OtherShape();
    }
    require(pattern.getSource() == null || pattern.getSource() instanceof CollectDescr);
    String variable = Objects.requireNonNullElse(pattern.getIdentifier(), "");
    List<Expression> tests = pattern.getDescrs().stream().map(RuleTree::test).toList();
    Pattern collected =
        pattern.getSource() instanceof CollectDescr list ? pattern(list.getInputPattern()) : null;
    return new Pattern(false, variable, pattern.getObjectType(), tests, collected);
  }

  private static Expression test(BaseDescr constraint) {
    if (!(constraint instanceof ExprConstraintDescr written)
        || written.getType() != ExprConstraintDescr.Type.NAMED) {
      throw new OtherShape();
    }
    try {
      DrlxExpression parsed =
          DrlxParser.parseExpression(
              DrlxParser.buildDrlxParserWithArguments(List.of("in", "memberOf")),
              written.getExpression());
      Expression test = new EnclosedExpr(parsed.getExpr());
      test.findAll(PointFreeExpr.class).forEach(operator -> operator.replace(asCall(operator)));
      Expression plain = test.asEnclosedExpr().getInner();
      return parsed.getBind() == null
          ? plain
          : new AssignExpr(new NameExpr(parsed.getBind()), plain, AssignExpr.Operator.ASSIGN);
    } catch (ParseProblemException e) {
      throw new OtherShape();
    }
  }

  private static Expression asCall(PointFreeExpr operator) {
    require(!operator.isNegated() && operator.getLeft() != null);
    return new MethodCallExpr(
        operator.getLeft(), operator.getOperator(), new NodeList<>(operator.getRight()));
  }
}
