package automa.app;

import static java.util.Objects.requireNonNull;

import automa.model.Language;
import automa.model.Names;
import automa.model.Units;
import automa.space.Question;
import automa.store.Json;
import automa.tools.diff.SituationText;
import automa.tools.simulate.Tally;
import automa.tools.test.Verdict;
import automa.tools.test.VerdictText;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A preview in words, for the Rules screen. */
public record PreviewJson(Preview.Report report, Language language) {
  private static final int MOST_FAILURES = 20;

  /** The tests in this folder are listed even when they pass. */
  public ObjectNode tree(Path corrections) {
    Words words = words(Units.CM);
    Preview.Progress progress = report.progress();
    ObjectNode json = Json.object().put("stopped", report.stopped());
    if (progress.stage() != Preview.Stage.IDLE) {
      json.putObject("progress")
          .put("label", words.say("preview.stage." + Names.word(progress.stage())))
          .put("done", progress.done())
          .put("whole", progress.whole());
    }
    report.troubles().stream().map(words::say).forEach(json.putArray("troubles")::add);
    Preview.Differences differences = report.differences();
    ArrayNode situations = json.putArray("situations");
    if (differences != null) {
      json.put(
          "differences",
          differences.examples().isEmpty()
              ? words.say("preview.same", differences.activations())
              : words.say("preview.differ", differences.examples().size()));
      differences
          .examples()
          .forEach(
              found ->
                  situations.add(
                      Json.tree(
                          new SituationText(report.before(), report.after(), language).of(found))));
    }
    tests(json, corrections);
    Stream.ofNullable(report.winRates())
        .flatMap(rates -> winRates(rates, words))
        .forEach(json.putArray("winRates")::add);
    return json;
  }

  private void tests(ObjectNode json, Path corrections) {
    Map<Boolean, List<Preview.TestResult>> kept =
        report.tests().stream()
            .collect(
                Collectors.partitioningBy(test -> corrections.equals(test.file().getParent())));
    requireNonNull(kept.get(true)).stream()
        .map(this::test)
        .forEach(json.putArray("corrections")::add);
    requireNonNull(kept.get(false)).stream()
        .filter(test -> !test.passed())
        .sorted(Comparator.comparing(test -> !test.passedBefore()))
        .limit(MOST_FAILURES)
        .map(this::test)
        .forEach(json.putArray("failures")::add);
    long others = requireNonNull(kept.get(false)).stream().filter(test -> !test.passed()).count();
    json.put("unlisted", Math.max(0, others - MOST_FAILURES));
    long passed = report.tests().stream().filter(Preview.TestResult::passed).count();
    if (!report.tests().isEmpty()
        || (report.progress().stage() == Preview.Stage.IDLE && !report.stopped())) {
      json.put(
          "tests",
          words(Units.CM)
              .say(
                  report.tests().isEmpty() ? "preview.no-tests" : "preview.tests",
                  passed,
                  report.tests().size() - passed,
                  report.tests().stream().filter(Preview.TestResult::passedBefore).count()));
    }
  }

  private ObjectNode test(Preview.TestResult test) {
    Verdict verdict = test.verdict();
    Words words = words(verdict == null ? Units.CM : verdict.scenario().table().units());
    String file = String.valueOf(test.file().getFileName());
    ObjectNode json =
        Json.object()
            .put("file", file)
            .put("name", test.name().isEmpty() ? file : Words.plain(test.name()))
            .put("passed", test.passed())
            .put("passedBefore", test.passedBefore());
    ArrayNode lines = json.putArray("lines");
    test.faults().stream().limit(MOST_FAILURES).map(words::say).forEach(lines::add);
    if (verdict != null && !verdict.passed()) {
      VerdictText.of(verdict, words).forEach(lines::add);
      Question asked = verdict.asked();
      if (asked != null) {
        ArrayNode answers = json.put("question", words.say(asked.text())).putArray("answers");
        for (Question.Answer answer : asked.answers()) {
          String row = words.say(answer.row());
          answers.add(
              row.isEmpty()
                  ? words.say(answer.label())
                  : words.say("log.step", row, answer.label()));
        }
      }
    }
    return json;
  }

  private static Stream<String> winRates(Preview.WinRates rates, Words words) {
    Tally.Rate before = Tally.Rate.of(rates.before(), rates.games());
    Tally.Rate now = Tally.Rate.of(rates.now(), rates.games());
    // Newcombe's interval for a difference, from the two Wilson intervals.
    double gain = now.rate() - before.rate();
    boolean up = gain > Math.hypot(now.rate() - now.low(), before.high() - before.rate());
    boolean down = -gain > Math.hypot(now.high() - now.rate(), before.rate() - before.low());
    return Stream.of(
            words.say("preview.rates", before.rate(), now.rate()),
            words.say(up ? "preview.stronger" : down ? "preview.weaker" : "preview.level"),
            words.say("preview.games", rates.games(), rates.table().name()),
            words.restsOnAssumptions() ? words.say("preview.assumed") : "")
        .filter(line -> !line.isEmpty());
  }

  private Words words(Units units) {
    return new Words(language, report.after().ruleSet(), units);
  }
}
