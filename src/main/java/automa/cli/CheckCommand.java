package automa.cli;

import automa.app.Automa;
import automa.drools.RuleCache;
import automa.facts.Rules;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.Units;
import automa.store.RulesFolder;
import automa.tools.diff.Exploration;
import automa.tools.diff.Findings;
import automa.tools.diff.FindingsText;
import automa.tools.diff.RandomTables;
import automa.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "check",
    footer = {"  automa check --explore 500"})
final class CheckCommand implements Callable<Integer> {
  @Option(names = "--explore", paramLabel = "N")
  private @Nullable Integer explore;

  @Option(names = "--seed", paramLabel = "N")
  private long seed;

  @ParentCommand private Main main;

  @Override
  public Integer call() {
    RulesFolder.Inspection found = main.folder().inspect();
    Automa automa = new Automa(found.rules(), RuleCache.ofUser());
    List<Mistake> mistakes = new ArrayList<>(found.mistakes());
    try {
      automa.compiled(found.rules().packs().keySet());
    } catch (Refusal refusal) {
      mistakes.addAll(refusal.mistakes());
    }
    mistakes.addAll(found.flaws().get());
    // What a faulty manifest or message file holds is not truly missing.
    boolean worded =
        found.mistakes().stream()
            .noneMatch(mistake -> mistake.file().matches(".*\\b(en|ja)\\.yaml"));
    Predicate<String> misleading =
        key ->
            key.equals("settings.no-message")
                ? !worded
                : key.startsWith("rules.undeclared.") && !found.mistakes().isEmpty();
    mistakes.removeIf(
        each -> !found.mistakes().contains(each) && misleading.test(each.cause().key()));
    Words words = automa.words(main.language(), Units.CM);
    main.print(mistakes.stream().map(words::say).toList());
    if (worded) {
      for (Mistake warning : found.warnings().get()) {
        main.print(words.say("check.warning") + " " + words.say(warning));
      }
    }
    main.print(words.say("check.summary", automa.planner().rules().size(), mistakes.size()));
    return mistakes.isEmpty() && (explore == null || explore(automa, explore, words))
        ? 0
        : Main.FAILED;
  }

  private boolean explore(Automa automa, int tables, Words words) {
    Exploration exploration = new Exploration(automa.planner());
    main.inParallel(tables, i -> exploration.explore(i, RandomTables.any(seed, i, automa.rules())));
    List<Findings.Finding<Mistake>> troubles = exploration.troubles();
    main.print(new FindingsText(words).troubles(troubles));
    for (Rules.Rule rule : exploration.neverFired()) {
      main.print(words.say("explore.never-fired", rule.place(), rule.name()));
    }
    main.print(words.say("explore.summary", tables, troubles.size()));
    return troubles.isEmpty();
  }
}
