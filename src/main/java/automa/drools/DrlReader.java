package automa.drools;

import static java.util.Objects.requireNonNullElse;

import automa.drools.DrlFile.Kind;
import automa.drools.DrlFile.Part;
import automa.facts.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.apache.commons.text.StringEscapeUtils;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalBranchDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.FunctionDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.NamedConsequenceDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.WindowReferenceDescr;
import org.drools.drl.parser.DRLFactory;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.lang.DRL6Lexer;
import org.drools.drl.parser.lang.DRLParser;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Runs Drools' lexer and parser over one file, and notes each part that a tool needs. */
final class DrlReader {
  private static final Set<String> UNSUPPORTED =
      Set.of("timer", "duration", "calendars", "auto-focus", "ruleflow-group");
  private static final Set<String> UNSUPPORTED_CALLS = Set.of("setFocus", "halt", "insertAsync");

  private final String text;
  private final List<Part> parts = new ArrayList<>();
  private final List<CommonToken> tokens = new ArrayList<>();

  private final NavigableMap<Integer, Integer> places = new TreeMap<>();

  private boolean unreadable;

  private DrlReader(String text) {
    this.text = text;
  }

  static List<Part> parts(String text) {
    DrlReader reader = new DrlReader(text);
    reader.lex();
    if (!reader.unreadable) {
      reader.parse();
    }
    reader.parts.sort(Comparator.comparingInt(Part::start));
    return reader.parts;
  }

  private void lex() {
    DRL6Lexer lexer = new DRL6Lexer(new ANTLRStringStream(text + "\n"));
    for (Token next = next(lexer); next.getType() != Token.EOF; next = next(lexer)) {
      CommonToken token = (CommonToken) next;
      switch (token.getType()) {
        case DRL6Lexer.C_STYLE_SINGLE_LINE_COMMENT, DRL6Lexer.MULTI_LINE_COMMENT ->
            add(Kind.COMMENT, token, "");
        case DRL6Lexer.WS -> {}
        default -> tokens.add(token);
      }
    }
    int open = new DrlFile(text, parts).without(Kind.COMMENT).indexOf("/*");
    boolean inAToken =
        tokens.stream().anyMatch(each -> each.getStartIndex() < open && each.getStopIndex() > open);
    if (!unreadable && open >= 0 && !inAToken) {
      mistake(open, "rules.open-comment /*");
    }
    for (int i = 0; i < tokens.size(); i++) {
      places.put(tokens.get(i).getStartIndex(), i);
      if (type(i) == DRL6Lexer.STRING) {
        add(Kind.STRING, tokens.get(i), "");
      } else if (type(i) == DRL6Lexer.ID && type(i + 1) == DRL6Lexer.LEFT_PAREN) {
        call(i);
      }
    }
  }

  /** At some backslashes that start no escape the lexer throws, and at others it reports. */
  private Token next(DRL6Lexer lexer) {
    int start = lexer.getCharIndex();
    try {
      Token token = lexer.nextToken();
      if (lexer.getErrors().isEmpty() || text.charAt(Math.min(start, text.length() - 1)) != '"') {
        return token;
      }
    } catch (RuntimeException ignored) {
      // It is named below.
    }
    boolean backslash = text.substring(start).lines().findFirst().orElse("").contains("\\");
    mistake(start, backslash ? "rules.backslash " : "rules.open-text ");
    unreadable = true;
    return new CommonToken(Token.EOF);
  }

  private void call(int at) {
    String owner =
        type(at - 1) != DRL6Lexer.DOT
            ? ""
            : word(type(at - 2) == DRL6Lexer.RIGHT_PAREN ? at - 4 : at - 2);
    boolean owned =
        owner.equals("memory") || (owner.equals("orders") && type(at - 2) == DRL6Lexer.ID);
    String name = (owned ? owner + "." : "") + word(at);
    add(Kind.CALL, tokens.get(at), name);
    if (UNSUPPORTED_CALLS.contains(name)) {
      add(Kind.MISTAKE, tokens.get(at), "rules.unsupported " + name);
    }
    int argument = 0;
    for (int i = at + 2, depth = 1; depth > 0 && i < tokens.size(); i++) {
      depth += type(i) == DRL6Lexer.LEFT_PAREN ? 1 : type(i) == DRL6Lexer.RIGHT_PAREN ? -1 : 0;
      argument += depth == 1 && type(i) == DRL6Lexer.COMMA ? 1 : 0;
      if (depth == 1
          && type(i) == DRL6Lexer.STRING
          && List.of("(", ",").contains(word(i - 1))
          && List.of(")", ",").contains(word(i + 1))) {
        add(Kind.ARGUMENT, tokens.get(i), name + " " + argument + " " + unquoted(i));
      }
    }
  }

  private void parse() {
    // DrlParser gives nothing of a faulty file, or in its editor's mode fails at a file's
    // attribute.
    DRLParser parser = DRLFactory.buildParser(text + "\n", LanguageLevelOption.DRL6);
    try {
      PackageDescr file = parser.compilationUnit();
      if (file != null) {
        declarations(file);
        file.getRules().forEach(this::rule);
      }
    } catch (RecognitionException | RuntimeException e) {
      add(Kind.SYNTAX, 0, 0, String.valueOf(e.getMessage()));
    }
    for (DroolsParserException error : parser.getErrors()) {
      Stream<String> above =
          Stream.of(text.split("\n", -1)).limit(Math.max(1, error.getLineNumber()) - 1L);
      int start = above.mapToInt(line -> line.length() + 1).sum();
      add(Kind.SYNTAX, start, start, String.valueOf(error.getMessage()));
    }
  }

  private void declarations(PackageDescr file) {
    List<BaseDescr> all = new ArrayList<>(file.getImports());
    all.addAll(file.getFunctionImports());
    all.addAll(file.getFunctions());
    all.addAll(file.getTypeDeclarations());
    all.addAll(file.getEnumDeclarations());
    all.addAll(file.getGlobals());
    for (BaseDescr each : all) {
      boolean type = each instanceof AbstractClassTypeDeclarationDescr;
      int start = type ? keywordBefore(each, "declare") : each.getStartCharacter();
      add(Kind.DECLARATION, start, each.getEndCharacter(), declared(each));
    }
    file.getGlobals().stream()
        .filter(global -> !global.getIdentifier().equals("orders"))
        .forEach(global -> unsupported(global, "global"));
    file.getTypeDeclarations().stream()
        .filter(type -> type.hasAnnotation("role") || type.hasAnnotation("expires"))
        .forEach(type -> unsupported(type, "@role"));
    file.getWindowDeclarations().forEach(window -> unsupported(window, "declare window"));
    file.getEntryPointDeclarations().forEach(entry -> unsupported(entry, "entry-point"));
    Stream.ofNullable(file.getUnit()).forEach(unit -> unsupported(unit, "unit"));
  }

  private static String declared(BaseDescr declaration) {
    if (declaration instanceof ImportDescr imported) {
      return "import " + String.valueOf(imported.getTarget()).replaceFirst(".*\\.", "");
    }
    if (declaration instanceof AbstractClassTypeDeclarationDescr type) {
      return "declare " + type.getTypeName();
    }
    return declaration instanceof FunctionDescr function ? String.valueOf(function.getName()) : "";
  }

  private void rule(RuleDescr rule) {
    if (rule.getName() == null || rule.getEndCharacter() < 0) {
      return;
    }
    add(rule.isQuery() ? Kind.QUERY : Kind.RULE, rule, rule.getName());
    Stream.ofNullable(rule.getLhs()).forEach(this::tests);
    if (rule.isQuery()) {
      return;
    }
    int first = token(rule.getStartCharacter());
    add(Kind.NAME, tokens.get(first + 1), "");
    if (rule.getName().matches("(?s).*[\"\\\\].*")) {
      add(Kind.MISTAKE, tokens.get(first), "rules.quote-in-name " + rule.getName());
    }
    if (rule.getParentName() != null) {
      attribute(rule, "extends", rule.getParentName());
    }
    salience(rule, first);

    for (AttributeDescr attribute : rule.getAttributes().values()) {
      attribute(rule, attribute.getName(), attribute.getValue());
      if (UNSUPPORTED.contains(attribute.getName())) {
        unsupported(attribute, attribute.getName());
      }
    }
    int end = rule.getStartCharacter();
    for (BaseDescr condition :
        rule.getLhs() == null ? List.<BaseDescr>of() : rule.getLhs().getDescrs()) {
      condition(condition);
      end = Math.max(end, condition.getEndCharacter());
    }
    int last = token(rule.getEndCharacter());
    int then =
        find(Math.max(first + 2, token(end)), last, i -> word(i).equals("then")).orElse(last - 1);
    add(Kind.CONSEQUENCE, tokens.get(then).getStartIndex(), rule.getEndCharacter(), "");
    // Without its end a rule swallows the next one, or the rest of the file. So it does when
    // anything but another rule follows its end.
    int stray = find(then, last - 1, i -> word(i).equals("end") && startsALine(i + 1)).orElse(last);
    int swallowed = find(then, last, this::opensABlock).orElse(last);
    if (stray < swallowed) {
      add(Kind.MISTAKE, tokens.get(stray + 1), "rules.stray-text " + word(stray + 1));
    } else if (swallowed < last || (last == tokens.size() && !word(last - 1).equals("end"))) {
      add(Kind.MISTAKE, tokens.get(first), "rules.no-end " + rule.getName());
    }
  }

  private void salience(RuleDescr rule, int first) {
    AttributeDescr own = rule.getAttributes().get("salience");
    if (own != null && own.getStartCharacter() > rule.getStartCharacter()) {
      add(Kind.SALIENCE, keywordBefore(own, "salience"), own.getEndCharacter(), "");
    } else {
      int last = token(rule.getEndCharacter());
      int when = find(first + 2, last, i -> word(i).matches("when|then")).orElse(first + 2);
      int after = tokens.get(when - 1).getStopIndex() + 1;
      add(Kind.SALIENCE, after, after, "");
    }
  }

  /** The parser starts some parts only after their keyword. */
  private int keywordBefore(BaseDescr part, String keyword) {
    int at = token(part.getStartCharacter());
    return IntStream.of(at, at - 1, at - 2)
        .filter(i -> word(i).equals(keyword))
        .map(i -> tokens.get(i).getStartIndex())
        .findFirst()
        .orElse(part.getStartCharacter());
  }

  private boolean opensABlock(int at) {
    return Set.of("rule", "query", "declare", "function").contains(word(at))
        && startsALine(at)
        && (type(at + 1) == DRL6Lexer.STRING || type(at + 1) == DRL6Lexer.ID);
  }

  private boolean startsALine(int at) {
    return tokens.get(at - 1).getLine() < tokens.get(at).getLine();
  }

  private static OptionalInt find(int from, int to, IntPredicate wanted) {
    return IntStream.range(from, to).filter(wanted).findFirst();
  }

  private void attribute(RuleDescr rule, String name, String written) {
    String value = written;
    String sum = written.replaceAll("^\\(|\\)$|\\s", "");
    if (name.equals("salience") && sum.matches("[-+]?\\d{1,9}([-+]\\d{1,6}){0,9}")) {
      value = String.valueOf(Stream.of(sum.split("(?=[-+])")).mapToInt(Integer::parseInt).sum());
    }
    int start = rule.getStartCharacter();
    add(Kind.ATTRIBUTE, start, start, name + "=" + value);
  }

  private void condition(BaseDescr condition) {
    if (condition instanceof NamedConsequenceDescr || condition instanceof ConditionalBranchDescr) {
      return;
    }
    int start = token(condition.getStartCharacter());
    if (condition instanceof PatternDescr pattern
        && !pattern.isQuery()
        && pattern.getObjectType() != null
        && pattern.getObjectType().matches("(.*\\.)?[A-Z]\\w*")
        && !word(start).startsWith("acc")) {
      String variable = requireNonNullElse(pattern.getIdentifier(), "");
      add(Kind.CONDITION, condition, variable + " " + pattern.getObjectType());
      // Only a constraint's end is its last character, rather than the one after.
      for (BaseDescr test : pattern.getDescrs()) {
        add(Kind.CONSTRAINT, test.getStartCharacter(), test.getEndCharacter() + 1, "");
      }
    } else {
      add(Kind.CONDITION, condition, "");
    }
  }

  /** Looks into every pattern, however deep, for what cannot work. */
  private void tests(BaseDescr condition) {
    if (condition instanceof ConditionalElementDescr several) {
      several.getDescrs().forEach(this::tests);
    } else if (condition instanceof PatternDescr pattern) {
      pattern.getBehaviors().forEach(window -> unsupported(pattern, "over window"));
      if (pattern.getSource() instanceof EntryPointDescr
          || pattern.getSource() instanceof WindowReferenceDescr) {
        unsupported(pattern, "entry-point");
      }
      Stream.ofNullable(pattern.getSource()).forEach(this::tests);
      pattern.getDescrs().forEach(test -> wordForConstant(pattern.getObjectType(), test));
    }
  }

  /** Finds rank == "extra" and the like, which Drools takes for a fault of its own. */
  private void wordForConstant(String fact, BaseDescr test) {
    for (int i = token(test.getStartCharacter()); i < token(test.getEndCharacter() + 1); i++) {
      int value = word(i + 1).equals("in") ? i + 3 : word(i + 2).equals("in") ? i + 4 : i + 2;
      if (type(value) == DRL6Lexer.STRING
          && List.of("==", "!=", "in", "not").contains(word(i + 1))) {
        if (word(i).equals("role")) {
          add(Kind.ARGUMENT, tokens.get(value), "role 0 " + unquoted(value));
        }
        String owner = type(i - 1) == DRL6Lexer.DOT ? "" : fact;
        Vocabulary.constantFor(owner, word(i), unquoted(value))
            .map(constant -> "rules.text-for-constant " + constant)
            .ifPresent(mistake -> add(Kind.MISTAKE, tokens.get(value), mistake));
      }
    }
  }

  private void unsupported(BaseDescr where, String what) {
    mistake(where.getStartCharacter(), "rules.unsupported " + what);
  }

  private void mistake(int offset, String keyAndValue) {
    add(Kind.MISTAKE, offset, offset, keyAndValue);
  }

  /** The place of the first token that begins at or after an offset. */
  private int token(int offset) {
    Map.Entry<Integer, Integer> next = places.ceilingEntry(offset);
    return next == null ? tokens.size() : next.getValue();
  }

  private int type(int at) {
    return at < 0 || at >= tokens.size() ? Token.EOF : tokens.get(at).getType();
  }

  private String word(int at) {
    return type(at) == Token.EOF ? "" : tokens.get(at).getText();
  }

  private String unquoted(int at) {
    return StringEscapeUtils.unescapeJava(word(at).substring(1, word(at).length() - 1));
  }

  private void add(Kind kind, CommonToken token, String value) {
    add(kind, token.getStartIndex(), token.getStopIndex() + 1, value);
  }

  private void add(Kind kind, BaseDescr part, String value) {
    add(kind, part.getStartCharacter(), part.getEndCharacter(), value);
  }

  private void add(Kind kind, int start, int end, String value) {
    int from = Math.max(0, Math.min(start, text.length()));
    parts.add(new Part(kind, from, Math.max(from, Math.min(end, text.length())), value));
  }
}
