package automa.cli;

import static java.util.Objects.requireNonNullElseGet;

import automa.app.Automa;
import automa.app.Commands;
import automa.drools.RuleCache;
import automa.engine.Plan;
import automa.engine.Request;
import automa.facts.Activation;
import automa.model.Limits;
import automa.model.Refusal;
import automa.model.Table;
import automa.store.Json;
import automa.store.PlainJson;
import automa.store.Recording;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.store.TextFile;
import automa.view.Details;
import automa.view.Picture;
import automa.view.PlanJson;
import automa.view.PlanText;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "decide",
    footer = {
      "  automa decide brawl.yaml",
      "  automa decide brawl.yaml --for Gunman --dice 5,2 --why"
    })
final class DecideCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "TABLE")
  private List<Path> files = List.of();

  @Option(names = "--for", paramLabel = "NAME")
  private @Nullable String character;

  @Option(names = "--actions", paramLabel = "N")
  private @Nullable Integer actions;

  @Option(names = "--dice", paramLabel = "5,2,6")
  private @Nullable String dice;

  @Option(names = "--react")
  private boolean react;

  @Option(names = "--roll")
  private boolean roll;

  @Option(names = "--seed", paramLabel = "N")
  private @Nullable Long seed;

  @Option(names = "--json")
  private boolean json;

  @Option(names = "--why")
  private boolean why;

  @Option(names = "--odds")
  private boolean odds;

  @Option(names = "--record")
  private boolean record;

  @Option(names = "--svg", paramLabel = "FILE")
  private @Nullable Path svg;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  /**
   * The command, if it has only files and perhaps --json. It then starts sooner, with no picocli.
   */
  static @Nullable DecideCommand plain(Main main, List<String> args) {
    List<String> files = new ArrayList<>(args);
    DecideCommand command = new DecideCommand();
    command.main = main;
    command.json = files.remove("--json");
    Predicate<String> isFile = file -> !file.startsWith("-") && new File(file).isFile();
    if (files.size() < 2
        || !args.get(0).equals("decide")
        || !files.stream().skip(1).allMatch(isFile)) {
      return null;
    }
    command.files = files.stream().skip(1).map(Path::of).toList();
    return command;
  }

  @Override
  public Integer call() {
    Request request = request();
    Automa automa = new Automa(main.folder().readFor(files), RuleCache.ofUser());
    Main.inBackground(() -> automa.compiled(Set.of()));
    List<Scenario> tables = automa.tables().read(files);
    if (svg != null && tables.size() > 1) {
      throw Refusal.of("usage.one-picture", tables.size());
    }
    Details details = new Details(why ? automa.planner() : null, odds ? automa.planner() : null);
    automa.compiledFor(tables);
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i).withItsRolls().seeded(seed);
      Words words = automa.words(main.language(), table.units());
      Plan plan = tables.get(i).play(() -> automa.decide(table, request));
      if (svg != null) {
        TextFile.write(svg, new Picture(table, words).with(plan).svg());
      }
      if (record) {
        ObjectNode test = Recording.of(automa.rules(), plan, request);
        main.print(i == 0 || json ? List.of() : List.of("---"));
        main.print(json ? Json.write(test) : TableWriter.yaml(test).strip());
      } else if (json) {
        main.print(PlainJson.write(new PlanJson(plan, words, details).tree()));
      } else {
        main.print(i == 0 ? List.of() : List.of(""));
        main.print(text(automa, plan, request, words, details));
        main.print(
            odds && words.fightsAreAssumed() ? List.of(words.say("fight.assumed")) : List.of());
      }
    }
    if (roll && seed == null) {
      main.say("plan.seed", String.valueOf(request.seed()));
    }
    return 0;
  }

  private List<String> text(
      Automa automa, Plan plan, Request request, Words words, Details details) {
    if (character == null || !plan.lists().get(0).assumed()) {
      return PlanText.of(plan, words, details);
    }
    List<Plan> plans = new ArrayList<>(List.of(plan));
    for (int successes = plan.lists().get(0).actions() - 1; successes >= 0; successes--) {
      plans.add(automa.decide(plan.before(), request.withActions(successes)));
    }
    return PlanText.forEachRoll(plans, words, details);
  }

  private Request request() {
    if (character == null && (actions != null || dice != null || react)) {
      throw Refusal.of(
          "usage.needs-for", react ? "--react" : dice != null ? "--dice" : "--actions");
    }
    if (actions != null && dice != null) {
      throw Refusal.of("usage.actions-or-dice");
    }
    if (actions != null && (actions < 0 || actions > Limits.ACTIONS)) {
      throw Refusal.of("usage.actions", actions, Limits.ACTIONS);
    }
    Long rolling =
        roll ? requireNonNullElseGet(seed, () -> new SplittableRandom().nextLong(1_000_000)) : null;
    List<Integer> faces = dice == null ? List.of() : Commands.typedFaces(dice);
    Activation.Kind kind = react ? Activation.Kind.REACTION : Activation.Kind.OWN;
    return new Request(character, actions, faces, kind, rolling);
  }
}
