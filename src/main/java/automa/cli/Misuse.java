package automa.cli;

import static java.util.stream.Collectors.joining;

import automa.model.Names;
import automa.model.Phrase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What was wrong with a command line, as phrases, since picocli says it only in English. */
final class Misuse {
  private Misuse() {}

  static List<Phrase> of(CommandLine.ParameterException misuse) {
    if (misuse instanceof CommandLine.UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      boolean command = !unmatched.isUnknownOption() && misuse.getCommandLine().getParent() == null;
      String other = command ? "usage.unknown-command" : "usage.too-many";
      Phrase what =
          Phrase.of(
              unmatched.isUnknownOption() ? "usage.unknown-option" : other,
              unmatched.getUnmatched().get(0));
      List<String> near = unmatched.getSuggestions();
      return near.isEmpty()
          ? List.of(what)
          : List.of(what, Phrase.of("usage.perhaps", (command ? "automa " : "") + near.get(0)));
    }
    if (misuse instanceof CommandLine.MissingParameterException missing
        && !missing.getMissing().isEmpty()) {
      ArgSpec wanted = missing.getMissing().get(0);
      String lacking = wanted.isOption() ? name(wanted) : misuse.getCommandLine().getCommandName();
      return List.of(Phrase.of("usage.missing", lacking, wanted.paramLabel()));
    }
    if (misuse instanceof CommandLine.OverwrittenOptionException twice) {
      return List.of(Phrase.of("usage.twice", name(twice.getOverwritten())));
    }
    ArgSpec spec = misuse.getArgSpec();
    if (spec == null || misuse.getValue() == null) {
      return List.of(Phrase.of("usage.other", String.valueOf(misuse.getMessage())));
    }
    Class<?> type = spec.auxiliaryTypes()[0];
    Map<Class<?>, String> kinds =
        Map.of(Path.class, "usage.a-path", boolean.class, "usage.nothing");
    Object wanted =
        type.isEnum()
            ? Stream.of(type.getEnumConstants()).map(Names::word).collect(joining(" / "))
            : Phrase.of(kinds.getOrDefault(type, "usage.a-number"));
    return List.of(Phrase.of("usage.bad-value", name(spec), wanted, misuse.getValue()));
  }

  private static String name(ArgSpec spec) {
    return spec instanceof OptionSpec option ? option.longestName() : spec.paramLabel();
  }
}
