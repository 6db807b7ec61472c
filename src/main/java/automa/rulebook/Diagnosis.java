package automa.rulebook;

import static java.util.stream.Collectors.joining;

import automa.model.RuleSet;
import automa.words.Mistake;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Places the compiler's errors in the user's files. Drools gives a line only for bad syntax, so
 * other mistakes are found by compiling fewer and fewer of the rules.
 */
final class Diagnosis {
  private final List<RuleSet.Drl> files;
  private final RuleIndex index;
  private final Set<Mistake> mistakes = new LinkedHashSet<>();

  private Diagnosis(List<RuleSet.Drl> files) {
    this.files = files;
    this.index = new RuleIndex(files);
  }

  static List<Mistake> of(List<RuleSet.Drl> files, List<CompileError> errors) {
    Diagnosis diagnosis = new Diagnosis(files);
    errors.stream().filter(CompileError::placed).forEach(diagnosis::syntax);
    if (diagnosis.mistakes.isEmpty()) {
      diagnosis.search();
    }
    if (diagnosis.mistakes.isEmpty()) {
      CompileError first = errors.get(0);
      diagnosis.report(Math.max(0, first.file()), 0, first.explain());
    }
    return List.copyOf(diagnosis.mistakes);
  }

  /** The first error in a file is the true one; the parser's later ones follow from it. */
  private void syntax(CompileError error) {
    RuleSet.Drl file = files.get(error.file());
    if (!error.syntax()) {
      String before = file.text().lines().limit(error.line() - 1L).collect(joining("\n"));
      place(error.file(), before.length(), file.text().length(), error, error.line());
    } else if (mistakes.stream().noneMatch(mistake -> mistake.file().equals(file.path()))) {
      int wide = RuleIndex.code(file.text(), false).indexOf('\u3000');
      if (wide >= 0) {
        report(
            error.file(), RuleIndex.line(file.text(), wide), Mistake.of("rules.full-width-space"));
      } else {
        report(error.file(), error.line(), error.explain());
      }
    }
  }

  private void search() {
    List<CompileError> shared = compile(texts(List.of()));
    if (shared.isEmpty()) {
      narrow(index.places());
      return;
    }
    // A function, declaration or import is at fault: find the file that the trouble leaves with.
    for (int file = 0; file < files.size() && mistakes.isEmpty(); file++) {
      List<String> texts = texts(List.of());
      String code = RuleIndex.code(texts.set(file, ""), false);
      boolean declares =
          !DrlCompiler.withPrelude(code).strip().equals(DrlCompiler.withPrelude("").strip());
      if (declares && compile(texts).size() < shared.size()) {
        int first = Math.max(0, Math.max(code.indexOf("function"), code.indexOf("declare")));
        place(file, 0, code.length(), shared.get(0), RuleIndex.line(code, first));
      }
    }
  }

  private void narrow(List<RuleIndex.Place> suspects) {
    List<CompileError> errors = suspects.isEmpty() ? List.of() : compile(texts(suspects));
    if (errors.isEmpty()) {
      return;
    }
    if (suspects.size() > 1) {
      narrow(suspects.subList(0, suspects.size() / 2));
      narrow(suspects.subList(suspects.size() / 2, suspects.size()));
      return;
    }
    RuleIndex.Place rule = suspects.get(0);
    int line = RuleIndex.line(files.get(rule.file()).text(), rule.start());
    place(rule.file(), rule.start(), rule.end(), errors.get(0), line);
  }

  /** Points at the word complained of, if it stands in this part of the file. */
  private void place(int file, int start, int end, CompileError error, int otherwise) {
    String code = RuleIndex.code(files.get(file).text(), false);
    int line = error.find(code.substring(0, end), start).orElse(otherwise);
    report(file, line, error.explain());
  }

  private void report(int file, int line, Mistake what) {
    RuleSet.Drl drl = files.get(file);
    int shown = (int) Math.min(line, drl.text().lines().count());
    mistakes.add(new Mistake(drl.path(), shown, what.cause(), what.mend(), "").quoting(drl.text()));
  }

  /** The files with every rule but these blanked out. */
  private List<String> texts(List<RuleIndex.Place> kept) {
    List<StringBuilder> texts =
        files.stream().map(file -> new StringBuilder(RuleIndex.code(file.text(), true))).toList();
    for (RuleIndex.Place rule : index.places()) {
      if (!kept.contains(rule)) {
        StringBuilder text = texts.get(rule.file());
        text.replace(
            rule.start(), rule.end(), RuleIndex.blank(text.substring(rule.start(), rule.end())));
      }
    }
    return texts.stream()
        .map(StringBuilder::toString)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<CompileError> compile(List<String> texts) {
    return DrlCompiler.attempt(texts).errors();
  }
}
