package automa.drools;

import static java.util.stream.Collectors.joining;

import automa.drools.DrlFile.Kind;
import automa.drools.DrlFile.Part;
import automa.model.Mistake;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Places the compiler's errors in the user's files. Drools gives a line only for bad syntax, so
 * other mistakes are found by compiling fewer and fewer of the rules.
 */
record Diagnosis(List<RuleSet.Drl> files, Set<Mistake> mistakes) {
  static List<Mistake> of(List<RuleSet.Drl> files, List<CompileError> errors) {
    Diagnosis diagnosis = new Diagnosis(files, new LinkedHashSet<>());
    files.forEach(file -> diagnosis.mistakes.addAll(PastedText.in(file)));
    errors.stream().filter(CompileError::placed).forEach(diagnosis::placed);
    if (diagnosis.mistakes.isEmpty()) {
      diagnosis.search();
    }
    if (diagnosis.mistakes.isEmpty()) {
      CompileError first = errors.get(0);
      diagnosis.report(files.get(Math.max(0, first.file())), 0, first.explain());
    }
    return List.copyOf(diagnosis.mistakes);
  }

  /**
   * The first error of syntax in a file is the true one; the parser's later ones follow from it.
   */
  private void placed(CompileError error) {
    RuleSet.Drl file = files.get(error.file());
    if (!error.syntax() && PastedText.in(file).isEmpty()) {
      String before = file.text().lines().limit(error.line() - 1L).collect(joining("\n"));
      place(file, before.length(), file.text().length(), error, error.line());
    } else if (mistakes.stream().noneMatch(mistake -> mistake.file().equals(file.path()))) {
      report(file, error.line(), error.explain());
    }
  }

  private void search() {
    List<CompileError> shared = compile(List.of(), null);
    if (shared.isEmpty()) {
      narrow(RuleText.in(files));
      return;
    }
    // A function, declaration or import is at fault: find the file that the trouble leaves with.
    for (RuleSet.Drl file : files) {
      DrlFile parsed = DrlFile.of(file.text());
      Optional<Part> first =
          Stream.of(Kind.DECLARATION, Kind.QUERY).flatMap(parsed::all).findFirst();
      if (mistakes.isEmpty()
          && first.isPresent()
          && compile(List.of(), file).size() < shared.size()) {
        place(file, 0, file.text().length(), shared.get(0), parsed.line(first.get().start()));
      }
    }
  }

  private void narrow(List<RuleText> suspects) {
    List<CompileError> errors = suspects.isEmpty() ? List.of() : compile(suspects, null);
    if (errors.isEmpty()) {
      return;
    }
    if (suspects.size() > 1) {
      narrow(suspects.subList(0, suspects.size() / 2));
      narrow(suspects.subList(suspects.size() / 2, suspects.size()));
      return;
    }
    RuleText rule = suspects.get(0);
    List<RuleText> lineage = rule.lineage(RuleText.in(files));
    if (lineage.size() == 1 || compile(lineage.subList(0, lineage.size() - 1), null).isEmpty()) {
      place(rule.source(), rule.part().start(), rule.part().end(), errors.get(0), rule.line());
    }
  }

  /** Points at the word complained of, if it stands in this part of the file. */
  private void place(RuleSet.Drl file, int start, int end, CompileError error, int otherwise) {
    DrlFile parsed = DrlFile.of(file.text());
    String code = parsed.without(Kind.COMMENT, Kind.STRING);
    report(file, error.find(code.substring(0, end), start).orElse(otherwise), error.explain());
  }

  private void report(RuleSet.Drl file, int line, Mistake what) {
    int shown = (int) Math.min(line, file.text().lines().count());
    mistakes.add(
        new Mistake(file.path(), shown, what.cause(), what.mend(), "").quoting(file.text()));
  }

  /** Compiles no rules but these and their parents, and nothing at all of one file. */
  private List<CompileError> compile(List<RuleText> some, RuleSet.@Nullable Drl leftOut) {
    List<RuleText> all = RuleText.in(files);
    List<RuleText> dropped = new ArrayList<>(all);
    some.forEach(rule -> dropped.removeAll(rule.lineage(all)));
    List<String> texts = new ArrayList<>();
    for (RuleSet.Drl file : files) {
      DrlFile parsed = DrlFile.of(file.text());
      Stream<RuleText> own = dropped.stream().filter(rule -> rule.source().equals(file));
      Stream<Part> gone = Stream.concat(own.map(RuleText::part), parsed.all(Kind.COMMENT));
      texts.add(file.equals(leftOut) ? "" : parsed.blanked(gone));
    }
    return DrlCompiler.attempt(texts).errors();
  }
}
